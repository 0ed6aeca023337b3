# These are in Python, whose HTTP client, HTML and XML parsers and browser driver are no relation of the judge's own.
judge_python_tests()
