#pragma once

#include "judge/authoring/findings.hpp"
#include "judge/grading/grader.hpp"

namespace judge {

// Warns if a student would get points for handing in the starter as it is, or a program that does nothing.
void check_starter_earns_nothing(Grader& grader, size_t jobs, Findings& findings);

} // namespace judge
