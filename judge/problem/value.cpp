#include "judge/problem/value.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <array>
#include <fmt/format.h>

namespace judge {
namespace {

std::string string_literal(const std::string& text) {
    const std::string quote = contains(text, "'") && !contains(text, "\"") ? "\"" : "'";
    const auto escaped = replace_all(replace_all(text, "\\", "\\\\"), quote, "\\" + quote);
    return quote + printable_line(spelled_out(escaped)) + quote;
}

std::string float_literal(double number) {
    const auto text = fmt::format("{}", number);
    return text == "-nan" ? "nan" : text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

std::string items_of(const Value& value, size_t first = 0) {
    std::string text;
    for (size_t i = first; i < value.items.size(); ++i) {
        text += i == first ? "" : value.kind == Value::Kind::map && i % 2 == 1 ? ": " : ", ";
        text += to_string(value.items[i]);
    }
    return text;
}

} // namespace

std::string to_string(const Type& type) {
    if (type.kind == Type::Kind::object) {
        return type.name;
    }
    constexpr std::array names{"int", "float", "bool", "str", "list", "tuple", "map", "optional", "None"};
    const std::string name = names.at(static_cast<size_t>(type.kind));
    std::vector<std::string> arguments;
    arguments.reserve(type.arguments.size());
    for (const auto& argument : type.arguments) {
        arguments.push_back(to_string(argument));
    }
    return arguments.empty() ? name : name + "<" + join(arguments, ", ") + ">";
}

size_t weight_of(const Value& value) {
    size_t total = 8 + value.text.size();
    for (const auto& item : value.items) {
        total += weight_of(item);
    }
    return total;
}

std::string to_string(const Value& value) {
    using enum Value::Kind;
    switch (value.kind) {
    case none:
        return "None";
    case boolean:
        return value.integer != 0 ? "True" : "False";
    case integer:
        return std::to_string(value.integer);
    case real:
        return float_literal(value.real);
    case text:
        return string_literal(value.text);
    case list:
        return "[" + items_of(value) + "]";
    case tuple:
        return "(" + items_of(value) + (value.items.size() == 1 ? ",)" : ")");
    case map:
        return "{" + items_of(value) + "}";
    case call:
        return value.text.starts_with('.') ? to_string(value.items.at(0)) + value.text + "(" + items_of(value, 1) + ")"
                                           : value.text + "(" + items_of(value) + ")";
    case set:
        return value.items.empty() ? "set()" : "{" + items_of(value) + "}";
    case object:
        return "<" + (value.text.empty() ? "an" : value.text) + " object>";
    default:
        return printable_line(value.text);
    }
}

} // namespace judge
