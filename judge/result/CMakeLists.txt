judge_module(USES base)
