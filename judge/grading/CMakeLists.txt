judge_module(USES runtime)
