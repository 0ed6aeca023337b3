#pragma once

#include "judge/language/language.hpp"
#include "judge/problem/problem.hpp"

namespace judge {

// For the students' copy of a suite whose tests have been found. Afterwards each group is all visible or all hidden,
// and the suite's files hold nothing hidden. It leaves a problem of another kind alone.
void keep_visible_suite(Problem& problem, const Languages& languages, std::vector<Diagnostic>& warnings);

} // namespace judge
