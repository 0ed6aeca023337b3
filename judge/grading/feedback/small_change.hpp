#pragma once

#include "judge/grading/feedback/failed_case.hpp"
#include "judge/grading/feedback/probes/probed_program.hpp"

namespace judge {

// Covers all that the problem contributes to the outcome of the search.
std::string small_change_key(Harness& harness);

// Looks for one small change with which the submission passes every test, every small input and every rule. `failures`
// are some of the tests that it fails.
std::optional<Diagnosis> find_small_change(ProbedProgram& probed, const TestResults& results,
                                           const std::vector<FailedCase>& failures);

} // namespace judge
