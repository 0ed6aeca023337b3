#pragma once

#include "judge/authoring/findings.hpp"
#include "judge/grading/grader.hpp"

namespace judge {

// Tries the flags and the provided files in each language that students may use.
void check_instructors_build(Grader& grader, Findings& findings);

// Holds the reference to the rules, and the rules to the languages.
void check_rules(Grader& grader, Findings& findings);

} // namespace judge
