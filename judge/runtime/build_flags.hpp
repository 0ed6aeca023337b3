#pragma once

#include "judge/runtime/program.hpp"

// How a problem's own flags go together with the judge's ways to compile.
namespace judge {

// Those for the command that makes the program. A wrapper is the judge's code, and is spared those that only hold the
// source to a standard or to warnings; the recipe's `check` applies them.
Command flags_for_program(const BuildSpec& spec);

// Whether precompiled headers and the quick command give the same program under these flags.
bool allows_shortcuts(const Command& flags, const Language& language);

// Whether a compiler's messages say that it took a warning for an error.
bool has_warning_as_error(std::string_view log, const Language& language);

// Says in the student's terms what the problem's build has to do with a compile error.
Rejection in_terms_of_the_build(const Rejection& rejection, const BuildSpec& spec);

} // namespace judge
