#pragma once

#include "judge/grading/harness/input/input_harness.hpp"
#include "judge/grading/harness/inspector.hpp"

namespace judge {

// Each test of the problem's groups, as a batch of its own.
std::vector<Batch> single_tests(const Problem& problem);

// For `verify`: every input can be made, generators repeat themselves, and inputs are typed as they were meant.
void inspect_inputs(InputHarness& harness, Inspector& inspector);

} // namespace judge
