judge_module(HOT USES language report)
judge_data(similarity ${CMAKE_CURRENT_SOURCE_DIR}/data)
