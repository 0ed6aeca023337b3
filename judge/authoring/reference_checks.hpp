#pragma once

#include "judge/authoring/findings.hpp"
#include "judge/grading/harness/harness.hpp"

namespace judge {

// Builds each of a problem's own programs. False if one of them is at fault.
bool check_programs_build(Harness& harness, size_t jobs, Findings& findings);

// Holds a YAML problem's reference, generators, checker and written answers to each other, and to the limits.
void check_reference(Harness& harness, size_t jobs, Findings& findings);

} // namespace judge
