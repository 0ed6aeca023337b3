#pragma once

#include "judge/base/files.hpp"

// Each problem of a course looks for a few names in problems/ and reference/. These read a large folder only when it
// has changed, so that loading a course is not quadratic. All give paths in natural order, and any thread may call
// them.
namespace judge {

// In any letter case.
std::vector<fs::path> entries_starting_with(const fs::path& folder, std::string_view prefix);

// Those whose stem occurs in the text as a word.
std::vector<fs::path> entries_mentioned_in(const fs::path& folder, std::string_view text);

// As match_paths.
std::vector<fs::path> entries_matching(const fs::path& base, const std::string& pattern);

} // namespace judge
