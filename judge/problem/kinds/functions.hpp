#pragma once

#include "judge/problem/author_program.hpp"
#include "judge/problem/comparison.hpp"
#include "judge/problem/kinds/kind_base.hpp"
#include "judge/problem/kinds/session.hpp"

namespace judge {

// A call, and the value that its author wrote under it.
struct CallCase {
    Value call;
    std::optional<Value> returned;
};

// A submission defines functions or classes, and what they do is judged.
struct FunctionKind : KindBase {
    std::vector<Function> functions;
    Comparison comparison;
    std::optional<AuthorProgram> checker;
    // Whether a test may need more than calls and their values, and whether a statement may then be any Python.
    bool has_sessions = false;
    bool takes_any_python = false;

    // Then all its tests hold a SessionCase, and otherwise a CallCase.
    [[nodiscard]] bool runs_sessions() const { return has_sessions || checker; }
    [[nodiscard]] bool is_declared() const { return functions.front().role != Function::Role::undeclared; }
    [[nodiscard]] bool has_several_answers() const { return checker.has_value(); }
    [[nodiscard]] const std::vector<Function>& asked_functions() const { return functions; }
    [[nodiscard]] static std::string_view name() { return "function"; }
    static const KindFormat& format();
};

} // namespace judge
