# One test, since preparing a framework takes longer than most of its cases, and they share a cache.
add_test(NAME suites COMMAND ${TEST_PYTHON} -B -m unittest discover -v -p "*_test.py"
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(suites PROPERTIES TIMEOUT 1500
                     ENVIRONMENT "JUDGE_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=../builds:../site:../support")
