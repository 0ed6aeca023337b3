#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/problem.hpp"

// Pieces of a problem's YAML file that several kinds share. Reading throws InputError.
namespace judge {

using KeyReader = std::function<void(const yaml::Node&)>;

// Reads each key that is there, refuses any other, and reports the faults of all. An empty reader only allows its key.
void read_keys(const yaml::Node& node, const std::vector<std::pair<std::string, KeyReader>>& readers);
void refuse_both(const yaml::Node& root, const std::string& first, const std::string& second);

// "nl", "pt-br".
std::string read_locale(const yaml::Entry& entry);
std::string read_path(const yaml::Node& node);
// Adds the program to the problem.
AuthorProgram read_program(const yaml::Node& node, Role role, Problem& problem);
// The `compare` key, or its defaults. `prompts` is refused unless the caller has a reader for it.
Comparison read_comparison(const yaml::Node& root, const KeyReader& read_prompts = {});

// `node` is blamed if the tests become too many.
void append_tests(std::vector<Test>& tests, std::vector<Test> more, const yaml::Node& node);

// Text in quotes, and the lines of a whole key.
std::string yaml_text(std::string_view text);
std::string program_as_yaml(std::string_view key, const AuthorProgram& program);
std::string comparison_as_yaml(const Comparison& comparison);

} // namespace judge
