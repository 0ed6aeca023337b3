#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/problem.hpp"

namespace judge {

// The `examples` and `tests` of a problem whose file and kind are already known.
std::vector<Group> read_groups(const yaml::Node& root, Problem& problem);

Group read_small_inputs(const yaml::Node& node, Problem& problem);

} // namespace judge
