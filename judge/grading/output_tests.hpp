#pragma once

#include "judge/grading/validator.hpp"

// Tests of a problem that reads standard input.
namespace judge {

// Whether `output` is right, by the problem's checker or its way of comparing.
Ruling check_output(Materials& materials, const Test& test, const Bytes& input, const Bytes& answer,
                    const Bytes& output);

// Throws ProblemFault if the reference's output does not pass against the test's written answer.
void check_written_answer(Materials& materials, const Test& test);

// The result has no name or group yet.
TestResult run_output_test(Materials& materials, const Program& program, const Test& test,
                           const std::vector<std::string>& source_names = {});

TestResult measured(const sandbox::Outcome& outcome);

} // namespace judge
