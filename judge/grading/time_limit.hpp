#pragma once

#include "judge/problem/problem.hpp"
#include "judge/result/result.hpp"
#include "judge/runtime/runtime.hpp"

// The time limit of a problem that has a rule for it instead.
namespace judge {

struct Timing {
    // The judge's default where no solution could run.
    std::chrono::milliseconds limit{};
    // Of the solutions that ran on all tests, and of any that met a judge error.
    std::map<fs::path, Result> results;
};

// Grades the solutions that the rule names, and stores the limit. Throws for a failure of the host.
Timing measure_time_limit(Runtime& runtime, const Problem& problem, size_t jobs);

// Runs a solution on the named tests, in that order, under another time limit. Gives the time of the slowest in
// milliseconds, or nothing as soon as one is cut off. Throws for a failure of the host.
std::optional<double> slowest_within(std::chrono::milliseconds limit, Runtime& runtime, const Problem& problem,
                                     const std::vector<std::string>& tests, const Submission& submission,
                                     const std::string& entry_point);

// The limit that was stored for these tests, solutions and compilers, if any.
std::optional<std::chrono::milliseconds> stored_time_limit(Runtime& runtime, const Problem& problem);

// Gives a problem with a rule the stored limit, which is measured first if there is none.
void derive_time_limit(Runtime& runtime, Problem& problem);

double slowest_test_ms(const Result& result);

} // namespace judge
