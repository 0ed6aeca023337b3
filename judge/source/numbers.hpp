#pragma once

#include "judge/source/syntax.hpp"

namespace judge::source {

// The numbers that are one step from a literal, written as it is: 9 and 11 for 10, and 0.6 for 0.5.
std::vector<std::string> neighbouring_numbers(std::string_view text, const Syntax& syntax);

} // namespace judge::source
