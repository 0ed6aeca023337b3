judge_module(HOT USES base)
