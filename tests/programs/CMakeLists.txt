judge_python_tests(class)
