judge_module(USES compare language result)
