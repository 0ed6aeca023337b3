#pragma once

#include "judge/language/sources.hpp"

namespace judge {

// For a compiler that met a limit, as `sentence` says. It names the arrays that may be the cause: one with starting
// values is stored whole in the program.
Rejection explain_compiler_limit(const std::string& sentence, const std::string& log, const Sources& sources);

} // namespace judge
