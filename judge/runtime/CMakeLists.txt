judge_module(USES explain)
