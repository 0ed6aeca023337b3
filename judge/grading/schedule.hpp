#pragma once

#include "judge/grading/scoring/scorer.hpp"

namespace judge {

struct ScheduleOptions {
    // How many batches may run at once.
    size_t jobs = 1;
    // For when only the verdict matters: the tests after the first failure are skipped.
    bool stop_at_first_failure = false;
    // Whether tests that can no longer change the score run too, after the others.
    bool every_test = false;
};

// What a submission's tests came to. Scores are as results show them, but not yet rounded.
struct Tally {
    TestResults tests;
    std::vector<NodeGrade> groups;
    NodeGrade total;
};

// Gives one result for each test of a batch. Several threads call it at once.
using RunBatch = std::function<std::vector<TestResult>(const Batch&)>;

// Walks the problem's tree of tests, and runs those that can count. Batches finish in any order, but the tally, and
// any exception, are those of running them one by one.
Tally run_tests(const Harness& harness, Scorer& scorer, const RunBatch& run, const ScheduleOptions& options);

} // namespace judge
