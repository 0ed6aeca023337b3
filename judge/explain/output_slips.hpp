#pragma once

#include "judge/explain/explanation.hpp"

// Outputs that are one slip away from the expected one.
namespace judge {

// One has white space inside what is a single word of the other, as in "126" for "1 2 6".
bool differs_in_gaps(std::string_view expected, std::string_view actual);

// The word at `offset` of an output, if it begins a phrase that stands beside all the numbers that are due, and is not
// expected; or "". So "Type a number" before a wrong answer is needless, and "not found" in place of the answer is not.
std::string_view needless_word(std::string_view expected, std::string_view actual, size_t offset);

// A named mistake, or else a wrong answer without a sentence.
Explanation name_the_slip(std::string_view expected, std::string_view actual);

} // namespace judge
