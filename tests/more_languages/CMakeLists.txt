judge_python_tests(class programs)
