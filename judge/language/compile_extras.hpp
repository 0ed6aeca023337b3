#pragma once

#include "judge/language/sources.hpp"

namespace judge {

// The command with its {extras} replaced by the arguments that this program needs, as `compile_extras` says.
Command with_extras(Command command, const Sources& sources);

} // namespace judge
