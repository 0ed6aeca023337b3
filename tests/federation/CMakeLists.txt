judge_tests(federation)
# The counterparts are in Python and JavaScript, whose token libraries are no relation of the judge's.
judge_python_tests(site)
