#pragma once

#include "judge/authoring/verification.hpp"
#include "judge/runtime/runtime.hpp"

// What verifying the solutions of a YAML problem and of a package have in common.
namespace judge {

// Whether a solution cannot run on this host. If so, `check` says why.
bool is_skipped(const Runtime& runtime, const Submission& submission, bool for_package, SolutionCheck& check);

// Throws if the result is a failure of the host, which says nothing of the problem.
void record_outcome(const Result& result, const std::optional<std::string>& objection, SolutionCheck& check);

} // namespace judge
