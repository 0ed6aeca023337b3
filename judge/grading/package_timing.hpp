#pragma once

#include "judge/problem/icpc/package.hpp"
#include "judge/result/result.hpp"
#include "judge/runtime/runtime.hpp"

// The time limit of an ICPC package that gives none follows from its jury's solutions, on this host.
namespace judge {

bool needs_time_limit(const Problem& problem);

struct Timing {
    // A copy that has its time limit: the judge's default where no solution could run.
    Problem problem;
    std::optional<double> slowest_ms;
    std::map<fs::path, Result> results;
};

// Grades the solutions that bound the limit, and stores the limit. Throws for a failure of the host.
Timing measure_time_limit(Runtime& runtime, const Problem& problem, size_t jobs);

// The limit that was stored for these tests, solutions and compilers, if any.
std::optional<std::chrono::milliseconds> stored_time_limit(Runtime& runtime, const Problem& problem);

// Null where the problem has its time limit. Else a copy with the stored one, measured first if there is none.
std::unique_ptr<const Problem> with_derived_time_limit(Runtime& runtime, const Problem& problem);

double slowest_test_ms(const Result& result);

} // namespace judge
