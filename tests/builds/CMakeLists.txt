judge_python_tests(site)
