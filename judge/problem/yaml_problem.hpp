#pragma once

#include "judge/problem/course.hpp"

namespace judge {

// Throws InputError with every fault that it finds.
Problem load_yaml_problem(const ProblemEntry& entry, std::shared_ptr<ProblemFiles> files);

} // namespace judge
