find_path(MUSTACHE_INCLUDE_FOLDER kainjow/mustache.hpp REQUIRED)
judge_module(USES problem sandbox source)
target_include_directories(judge_language SYSTEM PRIVATE ${MUSTACHE_INCLUDE_FOLDER})
judge_data(languages ${CMAKE_CURRENT_SOURCE_DIR}/data)
