#pragma once

#include "judge/language/sources.hpp"
#include "judge/result/details.hpp"

// A tool's output is read once, here, for the lines of the submission that it names.
namespace judge {

// The errors of a failed compilation, in the compiler's order.
std::vector<Note> compiler_notes(std::string_view log, const Sources& sources);

// The warnings of any compilation, in the compiler's words.
std::vector<Note> warning_notes(std::string_view log, const Sources& sources);

// The innermost place in the submission of a traceback or a failed assertion: one note, or none. The program can
// forge it, so it is as secret as the test that it comes from.
std::vector<Note> crash_notes(std::string_view log, const Sources& sources);

} // namespace judge
