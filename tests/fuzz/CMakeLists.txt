option(JUDGE_FUZZ "Link the fuzz targets with libFuzzer; scripts/fuzz does" OFF)

file(GLOB targets CONFIGURE_DEPENDS *_fuzz.cpp)
if(NOT JUDGE_FUZZ)
    # Compiled all the same, so that they keep up with the parsers.
    add_library(fuzz_targets OBJECT ${targets} entry.cpp)
    target_link_libraries(fuzz_targets PRIVATE judge_problem)
    judge_compile_as(fuzz_targets test)
    # Each defines the same function.
    judge_compile_apart(${targets})
    return()
endif()
foreach(source ${targets})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source} entry.cpp)
    target_link_libraries(${name} PRIVATE judge_problem)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
