#pragma once

#include "judge/problem/kinds/doctest.hpp"

namespace judge {

// Holds the statements of one process to the declarations, so that every driver can run them. Throws InputError.
std::vector<Statement> declared_statements(const yaml::Node& block, std::vector<DoctestEntry> entries,
                                           const std::vector<Function>& functions);

} // namespace judge
