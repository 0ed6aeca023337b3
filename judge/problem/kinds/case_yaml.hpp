#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/problem.hpp"

// One item of `cases` or `examples`, for a program with a main of its own.
namespace judge {

// Throws InputError.
Test read_input_case(const yaml::Node& item, Problem& problem);

// Its keys but the name, as lines that begin with `margin`. Its data must be text, not files or a generator.
std::string input_case_as_yaml(const InputCase& test, std::string_view margin);
// Writes the data that those lines name with `from`, since it is too large for YAML or is no text.
void write_case_files(const InputCase& test, const fs::path& folder);

} // namespace judge
