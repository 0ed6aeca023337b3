#pragma once

#include "judge/problem/comparison.hpp"
#include "judge/problem/value.hpp"

namespace judge {

// The innermost parts in which two values first differ. They point into the values.
struct ValueDifference {
    // As in Python: "[2]['a']". Empty for the values themselves.
    std::string path;
    const Value* expected = nullptr;
    const Value* actual = nullptr;
};

// Nothing when `actual` is right. An int may stand for a float, and the order in a map or a set does not
// count.
std::optional<ValueDifference> compare_values(const Value& expected, const Value& actual, const Comparison& comparison);

// The value as its type holds it, with ints that stand for floats converted. Nothing if it is not of that type.
std::optional<Value> as_type(Value value, const Type& type);

} // namespace judge
