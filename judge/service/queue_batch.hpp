#pragma once

#include "judge/grading/grader.hpp"
#include "judge/queue/connection.hpp"
#include "judge/service/log.hpp"

namespace judge::service {

// The broker that a batch is sent to, and how.
struct BatchQueue {
    queue::Address address;
    queue::milliseconds lease;
    Log log;
};

// Has the queue's workers judge one task for each of `graders`, and returns when all are recorded. On SIGINT,
// SIGTERM or SIGHUP it takes the rest out of the queue, and then lets the signal end the process.
void judge_batch(const BatchQueue& destination, const std::vector<Grader*>& graders,
                 const std::function<Submission(size_t)>& load,
                 const std::function<void(size_t, const Result&)>& record);

} // namespace judge::service
