judge_module(USES batch queue report store)
