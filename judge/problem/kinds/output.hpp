#pragma once

#include "judge/problem/comparison.hpp"
#include "judge/problem/kinds/input_case.hpp"
#include "judge/problem/kinds/kind_base.hpp"

#include <variant>

namespace judge {

// A program reads an input, and what it prints is judged.
struct OutputKind : KindBase {
    // The default validator of ICPC packages, whose flags are each test's checker arguments.
    struct DefaultValidator {};
    // All of them have to accept.
    using Checkers = std::vector<AuthorProgram>;

    std::variant<Comparison, DefaultValidator, Checkers> judged_by;
    // Whether what a program prints to ask for input does not count.
    bool ignores_prompts = false;

    [[nodiscard]] const Checkers* checkers() const { return std::get_if<Checkers>(&judged_by); }
    [[nodiscard]] bool has_several_answers() const { return checkers() != nullptr; }
    [[nodiscard]] std::string_view name() const { return has_several_answers() ? "checker" : "io"; }
    static const KindFormat& format();
};

} // namespace judge
