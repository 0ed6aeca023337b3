#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/problem.hpp"

namespace judge {

// The `examples` and `tests` of a problem whose file and kind are already known.
std::vector<Group> read_groups(const yaml::Node& root, Problem& problem);

Group read_small_inputs(const yaml::Node& node, Problem& problem);

// Makes each test's name its own, and puts the group's before it.
void name_tests(Group& group);
// Makes the tree, in which each group stands by itself directly below the root, and adds up the maximum.
void arrange_groups(Problem& problem);

} // namespace judge
