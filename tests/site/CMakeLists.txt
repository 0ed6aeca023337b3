# These are in Python, whose HTTP client, HTML and XML parsers and browser driver are no relation of the judge's own.
find_program(TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(name access api browser course durability live_edit)
    add_test(NAME site_${name} COMMAND ${TEST_PYTHON} -B -m unittest -v ${name}_test
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(site_${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT JUDGE_BUILD=${PROJECT_BINARY_DIR})
endforeach()
