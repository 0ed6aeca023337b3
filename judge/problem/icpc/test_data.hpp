#pragma once

#include "judge/problem/icpc/package.hpp"

namespace judge::icpc {

// Reads data/ into the problem's groups, tree and scoring. `validator_flags` come before each test's own.
void read_test_data(Package& package, Problem& problem, const std::vector<std::string>& validator_flags);

} // namespace judge::icpc
