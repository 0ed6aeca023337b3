#pragma once

#include "judge/problem/course.hpp"

namespace judge {

// Both call `use` with a problem, and again with the next version whenever an edit gets in its way. So `use` must
// print no result, and must replace what an earlier call left. They throw ProblemChanged if the edits do not come to an
// end.

// For one short use. Only the files that it needs are read.
void use_problem(const ProblemEntry& entry, const std::function<void(Problem)>& use);

// For a problem that `use` keeps, as for a whole class. Its files are copied first, so no later edit reaches it.
void keep_problem(const ProblemEntry& entry, const std::function<void(Problem)>& use);

} // namespace judge
