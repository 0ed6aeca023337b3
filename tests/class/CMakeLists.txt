# These are in Python, whose CSV, XML and zip libraries are no relation of the judge's own.
judge_python_tests(site)
