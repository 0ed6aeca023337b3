#pragma once

#include "judge/problem/value.hpp"

// Answers that are wrong in form only. Each test is narrow, since a hint that may be wrong is worse than none.
namespace judge {

// The name among `defined` that is `name` but for case, underscores or a slip of the finger; or "".
std::string misspelling_of(std::string_view name, const std::vector<std::string>& defined);

// Whether `printed` holds the parts of the value, in order.
bool holds_value(std::string_view printed, const Value& value);

// Whether the two say the same, whatever their types: "125" and 125, [1, 2] and (1, 2).
bool is_same_but_for_type(const Value& expected, const Value& actual);

// Whether one is a number, a text or a collection, and the other is another of the three, or another collection.
bool is_of_another_sort(const Value& expected, const Value& actual);

// Whether `actual` is `expected` with its floats rounded to a few decimals.
bool is_rounded(const Value& expected, const Value& actual);

// Whether their floats differ only in the last digits that a float can hold.
bool differs_by_float_error(const Value& expected, const Value& actual);

// A further sentence for two texts that first differ outside ASCII, and so may look the same; or "".
std::string spelling_remark(std::string_view expected, std::string_view actual);

// Whether two outputs differ only in the number of decimals that their numbers have.
bool differs_in_decimals(std::string_view expected, std::string_view actual);

struct BareOutput {
    std::string text;
    // What was taken out asks for input.
    bool had_prompt = false;
};

// An output without the prompts and labels at the starts of its lines.
BareOutput without_labels(std::string_view output);

} // namespace judge
