#pragma once

#include "judge/grading/harness/input/input_harness.hpp"

// The ICPC protocol of output validators, which checkers and interactors follow.
namespace judge {

// The run of a validator on a test. What it is to judge becomes its input.
RunSpec validator_spec(const Harness& harness, const InputCase& test, const Bytes& input, const Bytes& answer);

bool validator_accepts(const sandbox::Outcome& outcome);
bool validator_rejects(const sandbox::Outcome& outcome);

// Throws ProblemFault unless it accepted or rejected.
Ruling validator_ruling(const Problem& problem, const AuthorProgram& validator, const Test& test, const RunSpec& spec,
                        const RunResult& run);

} // namespace judge
