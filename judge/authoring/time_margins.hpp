#pragma once

#include "judge/authoring/findings.hpp"
#include "judge/grading/harness/harness.hpp"
#include "judge/problem/icpc/package.hpp"

namespace judge {

// A solution of a package, and how it fared under the time limit.
struct JudgedSolution {
    const icpc::Solution& solution;
    const Submission& submission;
    const Result& result;
};

// Holds the time limit to the distance that the package asks from a fast solution and from a slow one. A slow one is
// run again, with more time.
void check_time_margins(const Harness& harness, bool is_limit_derived, const JudgedSolution& judged,
                        Findings& findings);

} // namespace judge
