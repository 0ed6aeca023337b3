#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/problem.hpp"

// The keys `provided`, `starter` and `build`. Reading throws InputError.
namespace judge {

void read_provided(const yaml::Node& node, Problem& problem);
void read_starter_files(const yaml::Node& node, Problem& problem);
void read_build_settings(const yaml::Node& node, Problem& problem);

// Whole lines of YAML. The files that they name are written below `folder`.
std::string write_build_keys(const Problem& problem, const fs::path& folder);

} // namespace judge
