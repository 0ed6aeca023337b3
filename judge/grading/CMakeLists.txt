judge_module(HOT USES runtime)
