#pragma once

#include "judge/problem/problem.hpp"

namespace judge {

// Writes `folder`/problem.yaml and the files that it needs, from the model alone, so that no comment or stray file
// comes along. Test data must be text, not files or generators.
void write_problem(const Problem& problem, const fs::path& folder);

} // namespace judge
