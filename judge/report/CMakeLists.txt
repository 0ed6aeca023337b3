judge_module(USES base result)
judge_data(report ${CMAKE_CURRENT_SOURCE_DIR}/data)
