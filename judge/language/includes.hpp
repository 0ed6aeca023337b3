#pragma once

#include "judge/language/sources.hpp"

#include <set>

namespace judge {

using HeaderSet = std::set<std::string>;

// The headers among `known` that a C or C++ file includes before anything else, comments aside. Reading those ahead of
// the file, in any order, changes nothing of its meaning.
HeaderSet leading_includes(std::string_view source, const std::vector<std::string>& known);

// Those that every compiled file begins with; none for a program that adds to the standard library's namespaces.
HeaderSet leading_includes(const Sources& sources);

HeaderSet common_part(const HeaderSet& left, const HeaderSet& right);

} // namespace judge
