#pragma once

#include "judge/language/language.hpp"

// Problems write values as Python does. These respell None, True and False in such text, and leave its strings alone.
namespace judge {

std::string in_notation_of(const Language& language, std::string_view text);
// The other way, for the null, true and false that a student may type.
std::string in_python_notation(std::string_view text);

} // namespace judge
