find_path(MUSTACHE_INCLUDE_FOLDER kainjow/mustache.hpp REQUIRED)
judge_module(USES course)
target_include_directories(judge_report SYSTEM PRIVATE ${MUSTACHE_INCLUDE_FOLDER})
judge_data(report ${CMAKE_CURRENT_SOURCE_DIR}/data)
