#include "judge/problem/kinds/session_declared.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/problem/type_check.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr auto what_a_statement_is =
    "; a statement is a call, a variable or 'name = value', unless the problem says 'languages: [python]'";

bool is_written_out(const Value& value) {
    return value.kind != Value::Kind::call && value.kind != Value::Kind::variable &&
           std::ranges::all_of(value.items, is_written_out);
}

// A type for both, where an empty list or a None says less than its neighbour. `nothing` stands for what is not known.
Type common_type(Type first, Type second) {
    using enum Type::Kind;
    if (first.kind == nothing || (first.kind == integer && second.kind == real)) {
        return second;
    }
    if (second.kind == optional && first.kind != optional) {
        std::swap(first, second);
    }
    if (first.kind == optional && second.kind != optional) {
        second = {optional, {second}};
    }
    const size_t shared = first.kind == second.kind ? std::min(first.arguments.size(), second.arguments.size()) : 0;
    for (size_t i = 0; i < shared; ++i) {
        first.arguments[i] = common_type(first.arguments[i], second.arguments[i]);
    }
    return first;
}

Type with_gaps_filled(Type type) {
    std::ranges::transform(type.arguments, type.arguments.begin(), with_gaps_filled);
    return type.kind == Type::Kind::nothing ? Type() : type;
}

class DeclaredSession {
public:
    DeclaredSession(const yaml::Node& block, const std::vector<Function>& functions)
        : block_(block),
          types_(functions, [this](Value& variable, const Type* wanted) { return settled(find(variable), wanted); }) {}

    // A value that is written out takes the type of the parameter that it is first passed for, so what is written
    // under the statements can only be read once all of them are known.
    std::vector<Statement> read(std::vector<DoctestEntry> entries) {
        size_t bytes = 0;
        const auto add_weight = [&](size_t weight) {
            if ((bytes += weight) > most_call_bytes) {
                block_.fail("these calls and answers are larger than the limit of " + format_size(most_call_bytes));
            }
        };
        for (auto& entry : entries) {
            in_source(entry, [&] { add_weight(read_source(entry.statement)); });
        }
        std::vector<Statement> statements;
        for (auto& entry : entries) {
            in_source(entry, [&] { settle_type(entry.statement); });
            add_weight(read_written(entry));
            statements.push_back(std::move(entry.statement));
        }
        return statements;
    }

private:
    struct Variable {
        std::optional<Type> type;
        // What it was set to, while that has no type yet.
        Value content;
    };

    void in_source(const DoctestEntry& entry, const std::function<void()>& step) const {
        try {
            step();
        } catch (const SyntaxError& error) {
            const auto lines = split(std::string_view(entry.statement.source).substr(0, error.offset()), '\n');
            throw InputError(block_.where_in_text(entry.line + lines.size() - 1, entry.column + lines.back().size()),
                             error.what() + std::string(what_a_statement_is));
        } catch (const std::invalid_argument& error) {
            throw InputError(entry.statement.where, error.what());
        }
    }

    Type type_of(Value& value) {
        using enum Value::Kind;
        switch (value.kind) {
        case call:
            return types_.check_call(value);
        case variable:
            return settled(find(value), nullptr);
        case none:
            return {Type::Kind::optional, {Type{Type::Kind::nothing}}};
        case boolean:
            return {Type::Kind::boolean};
        case integer:
            return {Type::Kind::integer};
        case real:
            return {Type::Kind::real};
        case text:
            return {Type::Kind::text};
        case list:
        case tuple:
        case map:
            return type_of_collection(value);
        default:
            throw std::invalid_argument(
                in_quotes(to_string(value)) +
                " is of no type that every language has; write a list, or say 'languages: [python]'");
        }
    }

    Type type_of_collection(Value& value) {
        Type type{value.kind == Value::Kind::list  ? Type::Kind::list
                  : value.kind == Value::Kind::map ? Type::Kind::map
                                                   : Type::Kind::tuple};
        const size_t parts = type.kind == Type::Kind::list ? 1 : type.kind == Type::Kind::map ? 2 : value.items.size();
        type.arguments.resize(parts, {Type::Kind::nothing});
        for (size_t i = 0; i < value.items.size(); ++i) {
            type.arguments[i % parts] = common_type(type.arguments[i % parts], type_of(value.items[i]));
        }
        return type;
    }

    // `wanted` is null where the variable's place does not ask for a type.
    Type settled(Variable& variable, const Type* wanted) {
        if (!variable.type && wanted != nullptr) {
            const bool is_inside = wanted->kind == Type::Kind::optional && variable.content.kind != Value::Kind::none;
            types_.check(variable.content, *wanted);
            variable.type = is_inside ? wanted->arguments[0] : *wanted;
        } else if (!variable.type) {
            variable.type = with_gaps_filled(type_of(variable.content));
        }
        return *variable.type;
    }

    // Also gives the value its number.
    Variable& find(Value& variable) {
        const auto found = numbers_.find(variable.text);
        if (found == numbers_.end()) {
            throw std::invalid_argument(fmt::format(
                "{0} has not been set; write '>>> {0} = ...' above, or put quotes around a string", variable.text));
        }
        variable.integer = static_cast<int64_t>(found->second);
        return variables_[found->second];
    }

    // A name keeps its number while it keeps its type, so that an assignment that raises leaves it as it was.
    Value assign(std::string_view name, Value& value) {
        if (name.empty() || leading_name(name) != name || is_digit(name.front())) {
            throw SyntaxError(0, "only one variable can be set, by its name");
        }
        Variable variable;
        if (is_written_out(value)) {
            variable.content = value;
        } else {
            const auto type = type_of(value);
            if (type.kind == Type::Kind::nothing) {
                throw std::invalid_argument(
                    fmt::format("this call returns nothing; declare its 'returns', or leave out '{} ='", name));
            }
            if (value.kind == Value::Kind::variable && !type.arguments.empty()) {
                throw std::invalid_argument("some languages would copy this value and others share it; write it out "
                                            "again, or go on with the name " +
                                            value.text);
            }
            variable.type = with_gaps_filled(type);
            types_.check(value, *variable.type);
        }
        const auto [place, is_new] = numbers_.emplace(name, variables_.size());
        if (is_new || !variable.type || variables_[place->second].type != variable.type) {
            place->second = variables_.size();
            variables_.push_back(std::move(variable));
        }
        return {.kind = Value::Kind::variable, .integer = static_cast<int64_t>(place->second), .text = place->first};
    }

    // Gives its weight.
    size_t read_source(Statement& statement) {
        const size_t sign = assignment_sign(statement.source);
        const size_t start = sign == std::string::npos ? 0 : sign + 1;
        auto& value =
            statement.expression.emplace(parse_value(std::string(start, ' ') + statement.source.substr(start)));
        if (start > 0) {
            statement.target = assign(trim(std::string_view(statement.source).substr(0, sign)), value);
        } else if (value.kind == Value::Kind::variable) {
            find(value);
        } else if (value.kind != Value::Kind::call) {
            throw SyntaxError(0, "this is only a value");
        } else if (value.text == "print") {
            throw SyntaxError(0, "print is Python's own, so write what is in its brackets alone");
        } else {
            statement.type = types_.check_call(value);
        }
        return weight_of(value);
    }

    void settle_type(Statement& statement) {
        auto& value = statement.expression.value();
        if (statement.target || value.kind == Value::Kind::variable) {
            const auto number = statement.target ? statement.target->integer : value.integer;
            statement.type = settled(variables_.at(static_cast<size_t>(number)), nullptr);
        }
        if (statement.target && is_written_out(value)) {
            types_.check(value, statement.type);
        }
    }

    // Gives the weight of the value.
    [[nodiscard]] size_t read_written(DoctestEntry& entry) const {
        auto& statement = entry.statement;
        if (statement.expected && statement.expected->raised) {
            // Every exception is an Exception, and a reference in another language can say no more.
            auto& type = statement.expected->raised->type;
            type = type == "Exception" ? "" : type;
            return 0;
        }
        if (statement.written.empty()) {
            return 0;
        }
        std::string objection;
        const auto read_value = [&](std::string_view text) -> std::optional<Value> {
            try {
                const std::vector<Function> no_functions;
                auto value = parse_value(without_addresses(text));
                TypeCheck(no_functions).check(value, statement.type);
                return value;
            } catch (const SyntaxError& error) {
                objection = objection.empty() ? error.what() : objection;
            } catch (const std::invalid_argument& error) {
                objection = error.what();
            }
            return std::nullopt;
        };
        statement.expected = statement.has_result() ? with_last_value(statement.written, read_value) : std::nullopt;
        if (statement.expected) {
            return weight_of(statement.expected->value);
        }
        statement.expected = Behaviour{statement.written};
        if (statement.has_result() && statement.type.kind == Type::Kind::object) {
            statement.expected->value = {.kind = Value::Kind::object, .text = statement.type.name};
        } else if (statement.has_result() && statement.type.kind != Type::Kind::optional) {
            throw InputError(block_.where_in_text(entry.written_line + split_lines(statement.written).size() - 1, 0),
                             objection + "; under a statement stands what it prints, and then its value");
        }
        return 0;
    }

    const yaml::Node& block_;
    TypeCheck types_;
    std::vector<Variable> variables_;
    std::map<std::string, size_t> numbers_;
};

} // namespace

std::vector<Statement> declared_statements(const yaml::Node& block, std::vector<DoctestEntry> entries,
                                           const std::vector<Function>& functions) {
    return DeclaredSession(block, functions).read(std::move(entries));
}

} // namespace judge
