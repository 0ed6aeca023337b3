#pragma once

#include "judge/grading/program.hpp"

namespace judge {

// Compiles in a sandbox, or finds the program in the cache. Throws Rejection for the program's own faults; any other
// exception is the host's, and that includes a toolchain that is missing or broken.
Program build(Workshop& workshop, const Blueprint& blueprint, bool reuse = true);

// The precompiled headers that `build` would look for, if it has to compile.
std::optional<PreludeWish> foresee_build(Workshop& workshop, const Blueprint& blueprint, bool reuse = true);

// Compiles and runs the language's self-test, once for each workshop, and throws if it fails.
void require_working(Workshop& workshop, const Toolchain& toolchain);

// The first line of the language's `version` command.
std::string toolchain_version(Workshop& workshop, const Toolchain& toolchain);

} // namespace judge
