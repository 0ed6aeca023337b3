#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/problem.hpp"

// The tests of a problem whose kind `runs_sessions`. Reading throws InputError.
namespace judge {

bool takes_only_python(const yaml::Node& root);
// Whether its examples or its tests are written with `>>>`.
bool holds_doctests(const yaml::Node& root);
// Whether any of its tests needs more than a call and the value that it returns.
bool needs_sessions(const yaml::Node& root, const std::vector<Function>& functions);

// One test for each block of a list, or for a block on its own. It adds to `kind` the undeclared names that it meets.
std::vector<Test> read_sessions(const yaml::Node& node, FunctionKind& kind);
// The same, with one test for each call of a block, and the assignments and imports above it.
std::vector<Test> read_session_calls(const yaml::Node& block, FunctionKind& kind);

// Turns tests that hold a CallCase into those that hold a SessionCase.
std::vector<Test> as_session_calls(std::vector<Test> tests, const std::vector<Function>& functions);

// The value of `examples`, and the keys of a group.
std::string session_examples_as_yaml(const Group& group);
std::string session_tests_as_yaml(const Group& group);

} // namespace judge
