#include "judge/problem/type_check.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <optional>
#include <set>

namespace judge {
namespace {

[[noreturn]] void fail(const std::string& cause) {
    throw std::invalid_argument(cause);
}

Value::Kind kind_of_values(const Type& type) {
    using enum Value::Kind;
    constexpr std::array kinds{integer, real, boolean, text, list, tuple, map, none, none, object};
    return kinds.at(static_cast<size_t>(type.kind));
}

bool can_stand_for(const Type& given, const Type& wanted) {
    if (wanted.kind == Type::Kind::optional && given.kind != Type::Kind::optional) {
        return can_stand_for(given, wanted.arguments[0]);
    }
    return given.kind == wanted.kind && given.name == wanted.name &&
           std::ranges::equal(given.arguments, wanted.arguments, can_stand_for);
}

// Puts keyword arguments in their parameters' places. There are as many arguments as parameters.
void place_keywords(Value& call, const Function& function) {
    std::vector<std::string> names;
    for (const auto& parameter : function.parameters) {
        names.push_back(parameter.name);
    }
    for (const auto& [locale, translation] : function.translations) {
        names.insert(translation.name == call.text ? names.begin() : names.end(), translation.parameters.begin(),
                     translation.parameters.end());
    }
    std::vector<std::optional<Value>> places(call.items.size());
    for (size_t i = 0; i < call.items.size(); ++i) {
        auto& argument = call.items[i];
        const bool is_keyword = argument.kind == Value::Kind::other;
        const auto name = std::ranges::find(names, argument.text);
        if (is_keyword && name == names.end()) {
            fail(fmt::format("{} has no parameter {}", call.text, in_quotes(argument.text)));
        }
        const size_t place = is_keyword ? static_cast<size_t>(name - names.begin()) % places.size() : i;
        if (places[place]) {
            fail(fmt::format("{} gets {} twice", call.text, function.parameters[place].name));
        }
        places[place] = std::move(is_keyword ? argument.items.at(0) : argument);
    }
    std::ranges::transform(places, call.items.begin(), [](auto& place) { return std::move(place.value()); });
}

} // namespace

TypeCheck::TypeCheck(const std::vector<Function>& functions, std::vector<std::string> variables)
    : functions_(functions), variables_(std::move(variables)) {}

const Type& TypeCheck::check_call(Value& call) {
    if (call.kind != Value::Kind::call) {
        fail("expected a call of a function, found " + in_quotes(to_string(call)));
    }
    return call.text.starts_with('.') ? check_method_call(call) : check_call_of(call, nullptr);
}

const Type& TypeCheck::check_method_call(Value& call) {
    auto object = std::move(call.items.front());
    call.items.erase(call.items.begin());
    call.text.erase(0, 1);
    const auto owner = object.kind == Value::Kind::call                    ? check_call(object)
                       : object.kind == Value::Kind::variable && resolver_ ? resolver_(object, nullptr)
                                                                           : Type{Type::Kind::nothing};
    if (owner.kind != Type::Kind::object) {
        fail(fmt::format("{} is not an object of a class under 'classes', so it has no method {}",
                         first_bytes(to_string(object), 60), call.text));
    }
    const auto& returns = check_call_of(call, &owner);
    call.text.insert(0, ".");
    call.items.insert(call.items.begin(), std::move(object));
    return returns;
}

const Type& TypeCheck::check_call_of(Value& call, const Type* owner) {
    std::vector<std::string> known;
    for (size_t index = 0; index < functions_.size(); ++index) {
        const auto& function = functions_[index];
        const bool is_method = function.role == Function::Role::method;
        if (function.role == Function::Role::undeclared ||
            (owner == nullptr ? is_method : !is_method || function.owner != *owner)) {
            continue;
        }
        const auto names = function.names();
        known.insert(known.end(), names.begin(), names.end());
        if (std::ranges::find(names, call.text) == names.end()) {
            continue;
        }
        if (call.items.size() != function.parameters.size()) {
            fail(fmt::format("{} takes {}, but gets {}", call.text, count_of(function.parameters.size(), "argument"),
                             call.items.size()));
        }
        place_keywords(call, function);
        for (size_t i = 0; i < call.items.size(); ++i) {
            check(call.items[i], function.parameters[i].type);
        }
        call.integer = static_cast<int64_t>(index);
        call.text = function.name;
        return function.returns;
    }
    const auto guess = nearest(call.text, known);
    const bool has_classes = std::ranges::count(functions_, Function::Role::constructor, &Function::role) > 0;
    fail(fmt::format("{} is not declared under {}{}", in_quotes(call.text),
                     owner != nullptr ? "the 'methods' of " + owner->name
                     : has_classes    ? "'functions' or 'classes'"
                                      : "'functions'",
                     guess.empty() ? "" : "; did you mean '" + guess + "'?"));
}

void TypeCheck::check(Value& value, const Type& type) {
    if (value.kind == Value::Kind::variable) {
        check_variable(value, type);
    } else if (value.kind == Value::Kind::call) {
        if (functions_.empty()) {
            fail("expected a plain value, found a call");
        }
        if (const auto& returned = check_call(value); !can_stand_for(returned, type)) {
            fail(fmt::format("expected {}, but {} returns {}", to_string(type), value.text, to_string(returned)));
        }
    } else if (type.kind == Type::Kind::optional && value.kind != Value::Kind::none) {
        check(value, type.arguments[0]);
    } else if (type.kind == Type::Kind::real && value.kind == Value::Kind::integer) {
        value = {.kind = Value::Kind::real, .real = static_cast<double>(value.integer)};
    } else if (value.kind != kind_of_values(type) ||
               (type.kind == Type::Kind::tuple && value.items.size() != type.arguments.size())) {
        fail(fmt::format("expected {}, found {}", to_string(type), first_bytes(to_string(value), 60)));
    } else if (type.kind == Type::Kind::object) {
        if (!functions_.empty()) {
            fail(fmt::format("an object cannot be written out; make it with {}(...)", type.name));
        }
        value = {.kind = Value::Kind::object, .text = type.name};
    } else {
        check_items(value, type);
    }
}

void TypeCheck::check_items(Value& value, const Type& type) {
    std::set<std::string> keys;
    for (size_t i = 0; i < value.items.size(); ++i) {
        check(value.items[i], type.arguments[i % type.arguments.size()]);
        if (type.kind == Type::Kind::map && i % 2 == 0 && !keys.insert(to_string(value.items[i])).second) {
            fail(fmt::format("the key {} is in this map twice", first_bytes(to_string(value.items[i]), 60)));
        }
    }
}

void TypeCheck::check_variable(Value& variable, const Type& type) {
    if (resolver_) {
        const auto held = resolver_(variable, &type);
        if (held != type && (type.kind != Type::Kind::optional || held != type.arguments[0])) {
            fail(fmt::format("expected {}, but {} holds {}", to_string(type), variable.text, to_string(held)));
        }
        return;
    }
    if (std::ranges::find(variables_, variable.text) == variables_.end()) {
        auto known = variables_;
        known.insert(known.end(), {"True", "False", "None"});
        const auto guess = nearest(variable.text, known);
        fail(fmt::format("unknown name {}; {}", in_quotes(variable.text),
                         guess.empty() ? "a string needs quotes" : "did you mean " + guess + "?"));
    }
    const auto& first = variable_types_.emplace(variable.text, type).first->second;
    if (!can_stand_for(first, type)) {
        fail(fmt::format("{} is used both as {} and as {}", variable.text, to_string(first), to_string(type)));
    }
}

} // namespace judge
