#pragma once

#include "judge/problem/comparison.hpp"
#include "judge/problem/kinds/kind_base.hpp"

namespace judge {

// A call, and the value that its author wrote under it.
struct CallCase {
    Value call;
    std::optional<Value> returned;
};

// A submission defines functions, and what they return is judged.
struct FunctionKind : KindBase {
    std::vector<Function> functions;
    Comparison comparison;

    [[nodiscard]] const std::vector<Function>& asked_functions() const { return functions; }
    [[nodiscard]] static std::string_view name() { return "function"; }
    static const KindFormat& format();
};

} // namespace judge
