# The program of the relocatable archive, which scripts/archive packs. It is the same objects, linked so that they need
# no newer C library than Ubuntu 22.04 has: Debian 12's libarchive calls arc4random_buf, which came with glibc 2.36, so
# it is linked in, and gets libsodium's function of the same meaning.
find_library(LIBARCHIVE_ARCHIVE libarchive.a)
find_library(SODIUM_ARCHIVE libsodium.a)
pkg_check_modules(LIBARCHIVE REQUIRED libarchive)
if(NOT LIBARCHIVE_ARCHIVE OR NOT SODIUM_ARCHIVE)
    return()
endif()
list(REMOVE_ITEM LIBARCHIVE_STATIC_LIBRARIES archive)

add_executable(judge_portable $<TARGET_OBJECTS:judge>)
get_target_property(judge_libraries judge LINK_LIBRARIES)
list(REMOVE_ITEM judge_libraries CLI11::CLI11)
target_link_libraries(judge_portable PRIVATE ${judge_libraries})
# They stand first on the command line, so the shared ones that the modules name are not needed.
target_link_options(judge_portable PRIVATE -s
    LINKER:--whole-archive,${LIBARCHIVE_ARCHIVE},${SODIUM_ARCHIVE},--no-whole-archive
    LINKER:--defsym=arc4random_buf=randombytes_buf,--as-needed,--gc-sections
    # Unlike a RUNPATH, an RPATH also holds for the libraries' own libraries.
    "LINKER:--disable-new-dtags,-rpath,$ORIGIN/../lib/judge")
target_link_libraries(judge_portable PRIVATE ${LIBARCHIVE_STATIC_LIBRARIES})
set_target_properties(judge_portable PROPERTIES LINKER_LANGUAGE CXX
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/portable)
add_dependencies(judge_portable judge)
