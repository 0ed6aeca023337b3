#pragma once

#include "judge/authoring/verification.hpp"
#include "judge/problem/problem.hpp"
#include "judge/runtime/runtime.hpp"

namespace judge {

// Grades small changes to the reference, and lists those that the tests accept. The problem must have a reference.
MutantReport try_mutants(Runtime& runtime, const Problem& problem, size_t jobs);

} // namespace judge
