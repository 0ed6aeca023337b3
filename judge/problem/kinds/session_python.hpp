#pragma once

#include "judge/problem/kinds/doctest.hpp"

// Statements that are any Python, in a problem that takes no other language.
namespace judge {

std::vector<Statement> python_statements(std::vector<DoctestEntry> entries);

// Whether it is a keyword, or the name of a built-in function or type.
bool is_pythons_own(std::string_view name);

// Adds the names that the statements call and leave to the submission, as functions that are not declared.
void add_called_names(const std::vector<Statement>& statements, std::vector<Function>& functions);

} // namespace judge
