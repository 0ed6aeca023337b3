#pragma once

#include "judge/problem/function.hpp"

namespace judge {

class KindFormat;

// What is true of a kind of problem unless it says otherwise. A kind also has a `name()`, for listings, and a static
// `format()`, which reads and writes its part of a YAML file.
struct KindBase {
    // Those that a submission has to define. None where it is a program with a main of its own.
    [[nodiscard]] static const std::vector<Function>& asked_functions() {
        static const std::vector<Function> none;
        return none;
    }
    // Whether an example's answer is only one of those that are right.
    [[nodiscard]] static bool has_several_answers() { return false; }
};

} // namespace judge
