judge_module(USES batch queue report similarity store)
