find_package(Boost 1.81 REQUIRED CONFIG)
pkg_check_modules(SECCOMP REQUIRED libseccomp)

file(GLOB client_sources CONFIGURE_DEPENDS *.cpp)
add_library(judge_sandbox STATIC ${client_sources})
target_link_libraries(judge_sandbox PUBLIC judge_options Threads::Threads PRIVATE Boost::headers)
judge_compile_as(judge_sandbox plain)
# Boost.Process is slow to optimise, and starts only a few processes.
judge_compile_unoptimised(host_process.cpp)

file(GLOB supervisor_sources CONFIGURE_DEPENDS supervisor/*.cpp)
add_executable(supervisor ${supervisor_sources} channel.cpp)
target_include_directories(supervisor PRIVATE ${PROJECT_SOURCE_DIR} ${SECCOMP_INCLUDE_DIRS})
judge_compile_as(supervisor hot)
# A program's peak memory starts at that of the process that starts it, so the supervisor maps as little as it can.
find_library(SECCOMP_ARCHIVE libseccomp.a HINTS ${SECCOMP_LIBRARY_DIRS})
if(SECCOMP_ARCHIVE)
    target_link_libraries(supervisor PRIVATE ${SECCOMP_ARCHIVE} -static)
else()
    target_link_libraries(supervisor PRIVATE ${SECCOMP_LINK_LIBRARIES})
endif()
set_target_properties(supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)
add_dependencies(judge_sandbox supervisor)

# Runtimes load this into their own process. It brings what it needs of the C++ library, and shows none of that.
file(GLOB resident_sources CONFIGURE_DEPENDS resident/*.cpp)
add_library(resident MODULE ${resident_sources})
target_include_directories(resident PRIVATE ${PROJECT_SOURCE_DIR})
judge_compile_as(resident hot)
target_link_options(resident PRIVATE -s -static-libstdc++ -static-libgcc LINKER:--exclude-libs=ALL,--gc-sections,-z,now)
set_target_properties(resident PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/judge)
add_dependencies(judge_sandbox resident)
