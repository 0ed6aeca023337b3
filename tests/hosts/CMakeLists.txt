# The same tests, once for each kind of host; host.hpp says how each is imitated.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hosts_tests ${sources})
pkg_check_modules(SECCOMP REQUIRED IMPORTED_TARGET libseccomp)
target_link_libraries(hosts_tests PRIVATE test_support PkgConfig::SECCOMP)
judge_compile_as(hosts_tests test)
add_dependencies(hosts_tests judge)

foreach(host root user root-without-namespaces user-without-namespaces)
    add_test(NAME host-${host} COMMAND hosts_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(host-${host} PROPERTIES
        ENVIRONMENT JUDGE_TEST_HOST=${host} SKIP_REGULAR_EXPRESSION "SKIPPED: the host" TIMEOUT 1500)
endforeach()
