judge_module(USES grading report)
judge_data(authoring ${CMAKE_CURRENT_SOURCE_DIR}/data)
