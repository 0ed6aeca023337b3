#pragma once

#include "judge/result/details.hpp"

// A tool's output is read once, here, for the lines of the submission that it names. `source_names` are the
// submission's files, as the tool was given them.
namespace judge {

// The errors of a failed compilation, in the compiler's order.
std::vector<Note> compiler_notes(std::string_view log, const std::vector<std::string>& source_names);

// The innermost place in the submission of a traceback or a failed assertion: one note, or none. The program can
// forge it, so it is as secret as the test that it comes from.
std::vector<Note> crash_notes(std::string_view log, const std::vector<std::string>& source_names);

} // namespace judge
