# What the first release promised, held from outside. JUDGE_BUILD can name that release's own build too.
judge_python_tests(site cluster)
