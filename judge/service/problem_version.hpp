#pragma once

#include "judge/problem/problem.hpp"

namespace judge::service {

// A hash of all in a problem's files that can change a score. It is the same wherever and whenever they were written,
// and whatever their statements, titles, credits and YAML comments are. Throws ProblemChanged.
std::string version_of(const Problem& problem);

} // namespace judge::service
