judge_module(USES problem)
