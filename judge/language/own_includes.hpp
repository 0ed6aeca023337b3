#pragma once

#include "judge/language/sources.hpp"

// How the files of a program such as C's include each other.
namespace judge {

// Corrects, in place, the includes that would have worked on their writer's machine: with another letter case, with
// backslashes, or with a folder that the compiler was told of.
void respell_includes(Sources& sources);

// A source file that another one includes is compiled with that one, so this takes it out of `compiled`.
void compile_included_once(Sources& sources);

} // namespace judge
