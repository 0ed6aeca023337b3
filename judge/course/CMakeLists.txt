judge_module(USES result)
