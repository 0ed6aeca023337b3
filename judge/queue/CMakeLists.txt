# Only the header is used here. The library is opened when a queue is, so no other command needs it or waits for it.
find_path(NATS_INCLUDE_FOLDER nats/nats.h REQUIRED)
judge_module(USES grading url LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(judge_queue SYSTEM PRIVATE ${NATS_INCLUDE_FOLDER})
