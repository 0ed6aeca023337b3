#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/icpc/package.hpp"

namespace judge::icpc {

// From problem.yaml, whose top is `root`, and from the files beside it.
void read_limits(const yaml::Node& root, Package& package, Problem& problem);

// Packages rely on a contest system's default for the output limit, which is often higher than the typical one.
void make_room_for_answers(const yaml::Node& root, Problem& problem);

} // namespace judge::icpc
