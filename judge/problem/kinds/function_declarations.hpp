#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/function.hpp"

// The keys `functions` and `classes`.
namespace judge {

// Throws InputError.
std::vector<Function> read_declarations(const yaml::Node& root);

// Marks them as those of a problem with sessions, in which `eatLunch` passes for `eat_lunch`.
void declare_for_sessions(std::vector<Function>& functions);

std::string declarations_as_yaml(const std::vector<Function>& functions);

} // namespace judge
