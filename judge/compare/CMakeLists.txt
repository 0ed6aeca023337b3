judge_module(HOT USES problem)
