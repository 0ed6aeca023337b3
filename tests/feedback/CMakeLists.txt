find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(name mistakes feedback notes)
    add_test(NAME feedback_${name} COMMAND ${TEST_PYTHON} -B -m unittest -v ${name}_test
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(feedback_${name} PROPERTIES TIMEOUT 1500
                         ENVIRONMENT "JUDGE_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/class")
endforeach()
