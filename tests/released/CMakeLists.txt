# What the first release promised, held from outside. JUDGE_BUILD can name that release's own build too.
find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
set(helpers ${PROJECT_SOURCE_DIR}/tests/site:${PROJECT_SOURCE_DIR}/tests/cluster)
foreach(name commands site)
    add_test(NAME released_${name} COMMAND ${TEST_PYTHON} -B -m unittest -v ${name}_test
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(released_${name} PROPERTIES TIMEOUT 1500
                         ENVIRONMENT "JUDGE_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${helpers}")
endforeach()
