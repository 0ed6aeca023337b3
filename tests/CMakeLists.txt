find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
    message(STATUS "Catch2 is not installed, so the tests are left out; scripts/test installs it")
    return()
endif()

# Optimising test code costs far more time than it saves.
add_compile_options(-O0)
# Every assertion holds its file's name, which must not differ between checkouts if ccache is to share it.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
judge_precompile(test [["tests/support/catch.hpp"]])
target_link_libraries(judge_test_headers PRIVATE Catch2::Catch2)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT ${support})
target_link_libraries(test_support PUBLIC judge_base Catch2::Catch2WithMain)
judge_compile_as(test_support test)

add_custom_target(unit_tests)

# Each folder here is one program, <folder>_tests. One that is named after a module tests that module; any other drives
# the built judge from outside. A folder with a CMakeLists.txt of its own says more there.
function(judge_tests name)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${name}/*_test.cpp)
    if(NOT sources)
        return()
    endif()
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support)
    judge_compile_as(${name}_tests test)
    set(choice "")
    if(JUDGE_SANITIZE AND name STREQUAL "commands")
        # These spend their time in the submissions' compilers, which the sanitizers do not watch.
        set(choice "-#" "~[#classes_test]~[#shortcuts_test]~[#habits_test]")
    endif()
    add_test(NAME ${name} COMMAND ${name}_tests ${choice} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1500)
    if(TARGET judge_${name})
        target_link_libraries(${name}_tests PRIVATE judge_${name})
    endif()
    if(TARGET judge_${name} AND NOT ARGN STREQUAL "DRIVES_JUDGE")
        set_tests_properties(${name} PROPERTIES LABELS unit)
        add_dependencies(unit_tests ${name}_tests)
    else()
        add_dependencies(${name}_tests judge)
    endif()
endfunction()

# Makes each <name>_test.py of the current folder a test, <folder>_<name>. They can import from tests/support, and from
# the folders of tests/ that are given.
find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
function(judge_python_tests)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    set(imports support ${ARGN})
    list(TRANSFORM imports PREPEND ${PROJECT_SOURCE_DIR}/tests/)
    list(JOIN imports : path)
    file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
    list(TRANSFORM modules REPLACE _test.py "")
    foreach(name ${modules})
        add_test(NAME ${folder}_${name} COMMAND ${TEST_PYTHON} -B -m unittest -v ${name}_test
                 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(${folder}_${name} PROPERTIES TIMEOUT 1500
                             ENVIRONMENT "JUDGE_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${path}")
    endforeach()
endfunction()

file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
foreach(entry ${entries})
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${entry}/CMakeLists.txt)
        add_subdirectory(${entry})
    else()
        judge_tests(${entry})
    endif()
endforeach()
