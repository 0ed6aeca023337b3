#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/problem.hpp"

namespace judge {

// Lines of `>>> call`, each with its answer or nothing under it.
std::vector<Test> read_written_calls(const yaml::Node& node, const std::vector<Function>& functions);

// A `call` for every combination of the values under `for`, which may be null.
std::vector<Test> read_enumerated_calls(const yaml::Node& call, const yaml::Node* variables,
                                        const std::vector<Function>& functions);

} // namespace judge
