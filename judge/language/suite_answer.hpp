#pragma once

#include "judge/language/suite_layout.hpp"

// Which of the files that were handed in meet a suite, and under which names.
namespace judge {

// Moves the files to where the suite looks for them, and takes out those that would replace or steer it. Throws
// Rejection if no code is left.
void arrange_for_suite(Sources& sources, const Asked& asked);

// Sets `entry`, and moves what the suite does not need from `compiled` to `left_out`.
void choose_for_suite(Sources& sources, const SuiteLayout& layout);

} // namespace judge
