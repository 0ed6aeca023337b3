# The program of the relocatable archive, which scripts/archive packs. It is the same objects, linked so that they need
# no newer C library than Ubuntu 22.04 has: Debian 12's libarchive calls arc4random_buf, which came with glibc 2.36, so
# it is linked in, and gets libsodium's function of the same meaning.
find_library(LIBARCHIVE_SHARED libarchive.so)
find_library(LIBARCHIVE_ARCHIVE libarchive.a)
find_library(SODIUM_ARCHIVE libsodium.a)
if(NOT LIBARCHIVE_SHARED OR NOT LIBARCHIVE_ARCHIVE OR NOT SODIUM_ARCHIVE)
    return()
endif()

# By their full names, so that their -dev packages are not needed.
execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${LIBARCHIVE_SHARED} OUTPUT_VARIABLE libarchive_headers)
string(REGEX MATCHALL "NEEDED +[^\n]+" needed_by_libarchive "${libarchive_headers}")
list(TRANSFORM needed_by_libarchive REPLACE "NEEDED +" "-l:")

add_executable(judge_portable $<TARGET_OBJECTS:judge>)
get_target_property(judge_libraries judge LINK_LIBRARIES)
list(REMOVE_ITEM judge_libraries CLI11::CLI11)
target_link_libraries(judge_portable PRIVATE ${judge_libraries} ${needed_by_libarchive})
# They stand first on the command line, so the shared ones that the modules name are not needed.
target_link_options(judge_portable PRIVATE -s
    LINKER:--whole-archive,${LIBARCHIVE_ARCHIVE},${SODIUM_ARCHIVE},--no-whole-archive
    LINKER:--defsym=arc4random_buf=randombytes_buf,--as-needed,--gc-sections
    # Unlike a RUNPATH, an RPATH also holds for the libraries' own libraries.
    LINKER:--disable-new-dtags)
set_target_properties(judge_portable PROPERTIES LINKER_LANGUAGE CXX BUILD_RPATH "$ORIGIN/../lib/judge"
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/portable)
add_dependencies(judge_portable judge)
