#pragma once

#include "judge/runtime/program.hpp"

#include <stdexcept>

namespace judge {

// The host lacks a language or a test framework. Problems that need neither are not affected.
class NotInstalled : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Compiles in a sandbox, or finds the program in the cache. Throws Rejection for the program's own faults; any other
// exception is the host's, and that includes a toolchain that is missing or broken.
Program build(Runtime& runtime, const BuildSpec& spec, bool reuse = true);

// The precompiled headers that `build` would look for, if it has to compile.
std::optional<HeaderRequest> foresee_build(Runtime& runtime, const BuildSpec& spec, bool reuse = true);

// Compiles and runs the language's self-test, once for each runtime, and throws if it fails.
void require_working(Runtime& runtime, const Toolchain& toolchain);

// The first line of the language's `version` command.
std::string toolchain_version(Runtime& runtime, const Toolchain& toolchain);

} // namespace judge
