#pragma once

#include "judge/base/bytes.hpp"
#include "judge/problem/comparison.hpp"

namespace judge {

// Where two outputs first part, as byte offsets. One that is its text's size means that this text had ended.
struct Difference {
    size_t expected_at = 0;
    size_t actual_at = 0;
    // The words agree up to here, and the white space does not.
    bool in_spacing = false;
};

// Nothing when the output is right. It takes constant memory, also for mapped files.
std::optional<Difference> compare_output(const Bytes& expected, const Bytes& actual, const Comparison& comparison);

// Whether the absolute or the relative error fits. Never for a number that is not finite.
bool is_close(double expected, double actual, double tolerance);

// The word that begins at `offset`.
std::string_view word_at(std::string_view text, size_t offset);

} // namespace judge
