#pragma once

#include "judge/problem/kinds/input_case.hpp"
#include "judge/problem/kinds/kind_base.hpp"

namespace judge {

// A program talks with an interactor, which knows the test's input and decides.
struct InteractiveKind : KindBase {
    AuthorProgram interactor;

    [[nodiscard]] static std::string_view name() { return "interactive"; }
    static const KindFormat& format();
};

} // namespace judge
