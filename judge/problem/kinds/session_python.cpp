#include "judge/problem/kinds/session_python.hpp"

#include "judge/base/text.hpp"

#include <algorithm>

namespace judge {
namespace {

// False for anything that only Python could work out.
bool make_literal(Value& value) {
    if (value.kind == Value::Kind::call && (value.text == "set" || value.text == "frozenset") &&
        (value.items.empty() || (value.items.size() == 1 && value.items[0].kind == Value::Kind::set))) {
        value = value.items.empty() ? Value{.kind = Value::Kind::set} : Value(std::move(value.items[0]));
    }
    return (value.kind <= Value::Kind::map || value.kind == Value::Kind::set) &&
           std::ranges::all_of(value.items, make_literal);
}

std::optional<Value> read_literal(std::string_view text) {
    constexpr size_t most_repeated_weight = 4096;
    try {
        // Nothing else limits what many short lines with a * could take.
        auto value = parse_value(text);
        const bool is_literal = weight_of(value) <= most_repeated_weight + 16 * text.size() && make_literal(value);
        return is_literal ? std::optional(std::move(value)) : std::nullopt;
    } catch (const SyntaxError&) {
        return std::nullopt;
    }
}

} // namespace

std::vector<Statement> python_statements(std::vector<DoctestEntry> entries) {
    std::vector<Statement> statements;
    for (auto& entry : entries) {
        auto& statement = statements.emplace_back(std::move(entry.statement));
        statement.written = without_addresses(statement.written);
        if (!statement.expected && !statement.written.empty()) {
            statement.expected =
                with_last_value(statement.written, read_literal).value_or(Behaviour{statement.written});
        }
    }
    return statements;
}

bool is_pythons_own(std::string_view name) {
    return !name.empty() &&
           mentions_word("and as assert async await class def del elif else except for from if import in is lambda not "
                         "or raise return try while with yield abs all any ascii bin bool bytearray bytes callable chr "
                         "complex delattr dict dir divmod enumerate eval exec filter float format frozenset getattr "
                         "globals hasattr hash hex id input int isinstance issubclass iter len list locals map max min "
                         "next object oct open ord pow print range repr reversed round set setattr slice sorted str "
                         "sum super tuple type vars zip",
                         name);
}

void add_called_names(const std::vector<Statement>& statements, std::vector<Function>& functions) {
    for (const auto& statement : statements) {
        const auto code = bare_code(statement.source);
        for (size_t at = 0; at < code.size(); ++at) {
            const auto name = leading_name(std::string_view(code).substr(at));
            const bool is_free = at == 0 || (code[at - 1] != '.' && (code[at - 1] & 0x80) == 0);
            at += name.size();
            if (!name.empty() && is_free && code[at] == '(' && !is_digit(name.front()) && !is_pythons_own(name) &&
                std::ranges::count(functions, name, &Function::name) == 0) {
                functions.push_back({.name = std::string(name),
                                     .returns = {Type::Kind::nothing},
                                     .role = Function::Role::undeclared,
                                     .in_sessions = true});
            }
        }
    }
}

} // namespace judge
