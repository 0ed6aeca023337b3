#pragma once

#include "judge/language/language.hpp"

namespace judge {

struct Function;

// The classes and functions with empty bodies, under their names in `locale`. "" where none are declared, and for a
// language that has no starter.
std::string starter_code(const std::vector<Function>& functions, const Language& language, std::string_view locale);

} // namespace judge
