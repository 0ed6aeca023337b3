judge_module(HOT USES explain)
