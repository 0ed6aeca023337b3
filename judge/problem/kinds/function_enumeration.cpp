#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/kinds/function_calls.hpp"
#include "judge/problem/type_check.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

using Choices = std::map<std::string, const Value*>;

[[noreturn]] void fail_too_many(const yaml::Node& node) {
    node.fail(fmt::format("this makes more than the limit of {} calls, or {} of them", most_tests,
                          format_size(most_call_bytes)));
}

// YAML has already taken one layer of quotes off, so a string needs no more.
Value string_from(const std::string& text) {
    try {
        return {.kind = Value::Kind::text, .text = parse_string(text)};
    } catch (const SyntaxError&) {
        return {.kind = Value::Kind::text, .text = text};
    }
}

Value value_from(const yaml::Node& node, const Type& type) {
    if (type.kind == Type::Kind::optional) {
        const bool is_none = node.is_null() || (!node.is_list() && !node.is_map() && node.text() == "None");
        return is_none ? Value() : value_from(node, type.arguments[0]);
    }
    if (node.is_list() && (type.kind == Type::Kind::list || type.kind == Type::Kind::tuple)) {
        Value value{.kind = type.kind == Type::Kind::list ? Value::Kind::list : Value::Kind::tuple};
        for (const auto& item : node.items()) {
            value.items.push_back(value_from(item, type.arguments[value.items.size() % type.arguments.size()]));
        }
        return value;
    }
    if (node.is_map() && type.kind == Type::Kind::map) {
        Value value{.kind = Value::Kind::map};
        for (const auto& entry : node.entries()) {
            const yaml::Node key({.kind = yaml::Node::Kind::scalar, .where = entry.where, .text = entry.key});
            value.items.push_back(value_from(key, type.arguments[0]));
            value.items.push_back(value_from(entry.value, type.arguments[1]));
        }
        return value;
    }
    if (type.kind == Type::Kind::boolean) {
        return {.kind = Value::Kind::boolean, .integer = node.boolean() ? 1 : 0};
    }
    return type.kind == Type::Kind::text ? string_from(node.text()) : parse_value(node.text());
}

bool add_range(const yaml::Node& node, std::vector<Value>& values) {
    const std::string_view text = node.is_list() || node.is_map() ? std::string_view() : node.text();
    const size_t dots = text.find("..");
    const auto first = parse_integer(trim(text.substr(0, dots)));
    const auto last = dots == std::string_view::npos ? std::nullopt : parse_integer(trim(text.substr(dots + 2)));
    if (!first || !last) {
        return false;
    }
    if (*first > *last) {
        node.fail(fmt::format("the range {} is empty; write its smaller end first", in_quotes(text)));
    }
    const uint64_t span = static_cast<uint64_t>(*last) - static_cast<uint64_t>(*first);
    if (span >= most_tests || values.size() + span >= most_tests) {
        fail_too_many(node);
    }
    for (uint64_t step = 0; step <= span; ++step) {
        values.push_back({.kind = Value::Kind::integer, .integer = *first + static_cast<int64_t>(step)});
    }
    return true;
}

std::vector<Value> read_values(const yaml::Node& node, const Type& type) {
    const std::vector<Function> no_functions;
    std::vector<Value> values;
    const yaml::Node* current = &node;
    size_t bytes = 0;
    const auto check_from = [&](size_t first) {
        for (size_t i = first; i < values.size(); ++i) {
            TypeCheck(no_functions).check(values[i], type);
            if ((bytes += weight_of(values[i])) > most_call_bytes) {
                fail_too_many(node);
            }
        }
    };
    try {
        if (node.is_list()) {
            for (const auto& item : node.items()) {
                current = &item;
                const size_t first = values.size();
                if (type.kind == Type::Kind::text || !add_range(item, values)) {
                    values.push_back(value_from(item, type));
                }
                check_from(first);
            }
        } else {
            if (trim(node.text()).starts_with('[')) {
                values = parse_value(node.text()).items;
            } else if (!add_range(node, values)) {
                node.fail("expected a range such as 1..12, or a list of values, found " + in_quotes(node.text()));
            }
            check_from(0);
        }
    } catch (const std::invalid_argument& error) {
        const bool split_at_comma =
            node.is_list() && dynamic_cast<const SyntaxError*>(&error) != nullptr && !current->is_quoted();
        current->fail(error.what() +
                      std::string(split_at_comma ? "; put quotes around a value that holds a comma" : ""));
    }
    if (values.empty()) {
        node.fail("this list holds no value");
    }
    return values;
}

Value substitute(const Value& pattern, const Choices& choices) {
    if (pattern.kind == Value::Kind::variable) {
        return *choices.at(pattern.text);
    }
    Value value{pattern.kind, pattern.integer, pattern.real, pattern.text};
    value.items.reserve(pattern.items.size());
    for (const auto& item : pattern.items) {
        value.items.push_back(substitute(item, choices));
    }
    return value;
}

} // namespace

std::vector<Test> read_enumerated_calls(const yaml::Node& call, const yaml::Node* variables,
                                        const std::vector<Function>& functions) {
    const auto entries = variables != nullptr ? variables->entries() : std::vector<yaml::Entry>();
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const auto& entry : entries) {
        names.push_back(entry.key);
    }
    TypeCheck types(functions, names);
    Value pattern;
    try {
        pattern = parse_value(call.text());
        types.check_call(pattern);
    } catch (const std::invalid_argument& error) {
        call.fail(error.what());
    }

    std::vector<std::vector<Value>> values;
    size_t combinations = 1;
    for (const auto& entry : entries) {
        if (!types.variable_types().contains(entry.key)) {
            throw InputError(entry.where, in_quotes(entry.key) + " is not used in the call");
        }
        values.push_back(read_values(entry.value, types.variable_types().at(entry.key)));
        combinations *= values.back().size();
        if (combinations > most_tests) {
            fail_too_many(entry.value);
        }
    }

    std::vector<Test> tests;
    tests.reserve(combinations);
    Choices choices;
    for (size_t number = 0, bytes = 0; number < combinations; ++number) {
        for (size_t i = values.size(), rest = number; i-- > 0; rest /= values[i].size()) {
            choices[names[i]] = &values[i][rest % values[i].size()];
        }
        tests.push_back(
            {.where = call.where(), .content = CallCase{substitute(pattern, choices)}, .enumerated = !entries.empty()});
        bytes += weight_of(tests.back().as<CallCase>().call);
        if (bytes > most_call_bytes) {
            fail_too_many(call);
        }
    }
    return tests;
}

} // namespace judge
