#include "judge/problem/function.hpp"

#include "judge/problem/localized.hpp"

#include <algorithm>

namespace judge {
namespace {

void translate(Value& value, const std::vector<Function>& functions, std::string_view locale) {
    if (value.kind == Value::Kind::call) {
        const auto& function = functions.at(value.integer);
        const auto* translation = function.translation(locale);
        value.text = (function.role == Function::Role::method ? "." : "") +
                     (translation != nullptr ? translation->name : function.name);
    }
    for (auto& item : value.items) {
        translate(item, functions, locale);
    }
}

} // namespace

std::vector<std::string> Function::names() const {
    std::vector<std::string> all{name};
    for (const auto& [locale, translated] : translations) {
        if (std::ranges::find(all, translated.name) == all.end()) {
            all.push_back(translated.name);
        }
    }
    if (!other_spelling.empty() && std::ranges::find(all, other_spelling) == all.end()) {
        all.push_back(other_spelling);
    }
    return all;
}

const Function::Translation* Function::translation(std::string_view locale) const {
    const auto found = find_locale(translations, locale);
    return found == translations.end() ? nullptr : &found->second;
}

std::string call_text(const std::vector<Function>& functions, const Value& call, std::string_view locale) {
    auto translated = call;
    translate(translated, functions, locale);
    return to_string(translated);
}

std::string signature_text(const Function& function, std::string_view locale) {
    const auto* translation = function.translation(locale);
    std::vector<std::string> parameters;
    for (size_t i = 0; i < function.parameters.size(); ++i) {
        const auto& [name, type] = function.parameters[i];
        parameters.push_back((translation != nullptr ? translation->parameters[i] : name) + ": " + to_string(type));
    }
    const bool has_result =
        function.returns.kind != Type::Kind::nothing && function.role != Function::Role::constructor;
    return (function.role == Function::Role::method ? function.owner.name + "." : "") +
           (translation != nullptr ? translation->name : function.name) + "(" + join(parameters, ", ") + ")" +
           (has_result ? " -> " + to_string(function.returns) : "");
}

std::vector<std::string> signature_texts(const std::vector<Function>& functions, std::string_view locale) {
    std::vector<std::string> texts;
    for (const auto& function : functions) {
        if (function.role != Function::Role::undeclared) {
            texts.push_back(signature_text(function, locale));
        }
    }
    return texts;
}

std::string_view declarations_heading(const std::vector<Function>& functions) {
    const auto has = [&](Function::Role role) { return std::ranges::count(functions, role, &Function::role) > 0; };
    return !has(Function::Role::constructor) ? "Functions"
           : has(Function::Role::function)   ? "Functions and classes"
                                             : "Classes";
}

} // namespace judge
