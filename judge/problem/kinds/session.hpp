#pragma once

#include "judge/base/diagnostic.hpp"
#include "judge/problem/function.hpp"

#include <optional>

namespace judge {

// What a statement does, or has to do.
struct Behaviour {
    struct Exception {
        // As Python names it; empty where any will do.
        std::string type;
        // Absent where any will do.
        std::optional<std::string> message;
    };

    std::string printed;
    Value value;
    // The value as a session shows it; empty where it shows none.
    std::string repr;
    std::optional<Exception> raised;
};

// One `>>>` of a session.
struct Statement {
    // Its lines, without their prompts.
    std::string source;
    Location where;

    // What the declarations make of it. Absent for one that Python's driver runs as it is written.
    std::optional<Value> expression;
    Type type;
    // The variable that an assignment sets, with its number and its name.
    std::optional<Value> target;

    // The lines under it, and what they mean. Without declarations, a last line that reads as a value may still be
    // printed text.
    std::string written;
    std::optional<Behaviour> expected;

    // Doctest's directives.
    bool has_ellipsis = false;
    bool has_free_spacing = false;

    // Whether the declarations give it a value to show.
    [[nodiscard]] bool has_result() const { return expression && !target && type.kind != Type::Kind::nothing; }
};

// The statements of one test.
struct SessionCase {
    std::vector<Statement> statements;
    // Set for one of `calls`: its last statement is the call, and it shares a process with the calls around it.
    bool is_call = false;
};

constexpr std::string_view traceback_heading = "Traceback (most recent call last):";

// As it stands under a statement, in whole lines.
std::string behaviour_text(const Behaviour& behaviour);
// "ValueError: the amount is negative".
std::string exception_text(const Behaviour::Exception& exception);
// A statement with `... ` before its further lines, and its functions under their names in `locale`.
std::string statement_text(const Statement& statement, const std::vector<Function>& functions = {},
                           std::string_view locale = "");
// Writes `<shop.Card object at 0x7f3c>` as `<Card object>`, which is the same in every run and for every file name.
std::string without_addresses(std::string_view text);

} // namespace judge
