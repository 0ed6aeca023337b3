#include "judge/problem/kinds/function_declarations.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace judge {
namespace {

void check_name(const std::string& name, const Location& where) {
    if (name.empty() || is_digit(name.front()) || !std::ranges::all_of(name, is_name_character)) {
        throw InputError(where, in_quotes(name) +
                                    " is not a name that every language allows; use ASCII letters, digits "
                                    "and _, and quote a type that holds a comma inside { }");
    }
}

Type read_type(const yaml::Node& node, const std::vector<Type>& classes) {
    try {
        return parse_type(node.text(), classes);
    } catch (const SyntaxError& error) {
        node.fail(error.what());
    }
}

Function::Translation read_translation(const yaml::Node& node, const Function& function) {
    const std::string_view text = node.text();
    const size_t bracket = text.find('(');
    Function::Translation translation{std::string(trim(text.substr(0, bracket)))};
    check_name(translation.name, node.where());
    if (bracket == std::string_view::npos) {
        for (const auto& parameter : function.parameters) {
            translation.parameters.push_back(parameter.name);
        }
        return translation;
    }
    if (!trim(text).ends_with(')')) {
        node.fail("expected a name or name(parameters); inside { } it needs quotes");
    }
    const auto inside = trim(text.substr(bracket + 1, text.rfind(')') - bracket - 1));
    for (const auto name : inside.empty() ? std::vector<std::string_view>() : split(inside, ',')) {
        translation.parameters.emplace_back(trim(name));
    }
    if (translation.parameters.size() != function.parameters.size()) {
        node.fail(fmt::format("{} has {}, but this names {}", function.name,
                              count_of(function.parameters.size(), "parameter"), translation.parameters.size()));
    }
    return translation;
}

std::vector<yaml::Entry> entries_under(const yaml::Node& node, std::string_view key) {
    const auto* found = node.find(key);
    return found != nullptr ? found->entries() : std::vector<yaml::Entry>();
}

class DeclarationReader {
public:
    std::vector<Function> read(const yaml::Node& root) {
        const auto functions = entries_under(root, "functions");
        const auto classes = entries_under(root, "classes");
        size_t number = functions.size();
        for (const auto& entry : classes) {
            classes_.push_back({.kind = Type::Kind::object, .name = entry.key, .constructor = number});
            number += 1 + entries_under(entry.value, "methods").size();
        }
        for (const auto& entry : functions) {
            faults_.attempt([&] { add(read_function(entry), entry.where); });
        }
        for (size_t i = 0; i < classes.size(); ++i) {
            faults_.attempt([&] { read_class(classes[i], classes_[i]); });
        }
        faults_.throw_if_any();
        if (root.find("functions") != nullptr && declared_.empty()) {
            root.at("functions").fail("'functions' declares no function");
        }
        return std::move(declared_);
    }

private:
    [[nodiscard]] std::vector<Function::Parameter> read_parameters(const yaml::Node& node, std::string_view key) const {
        std::vector<Function::Parameter> parameters;
        for (const auto& parameter : entries_under(node, key)) {
            check_name(parameter.key, parameter.where);
            if (key == "constructor" && parameter.value.is_map()) {
                parameter.value.fail("write the parameters directly under 'constructor', as in {balance: float}");
            }
            parameters.push_back({parameter.key, read_type(parameter.value, classes_)});
        }
        return parameters;
    }

    [[nodiscard]] Function read_function(const yaml::Entry& entry) const {
        check_name(entry.key, entry.where);
        entry.value.allow_keys({"params", "returns", "names"});
        Function function{entry.key, read_parameters(entry.value, "params"), {Type::Kind::nothing}};
        if (const auto* returns = entry.value.find("returns")) {
            if (const auto name = to_lower(trim(returns->text())); name != "none" && name != "void") {
                function.returns = read_type(*returns, classes_);
            }
        }
        for (const auto& name : entries_under(entry.value, "names")) {
            function.translations[read_locale(name)] = read_translation(name.value, function);
        }
        return function;
    }

    void read_class(const yaml::Entry& entry, const Type& type) {
        check_name(entry.key, entry.where);
        entry.value.allow_keys({"constructor", "methods"});
        add({entry.key, read_parameters(entry.value, "constructor"), type, {}, Function::Role::constructor, type},
            entry.where);
        for (const auto& method : entries_under(entry.value, "methods")) {
            faults_.attempt([&] {
                auto function = read_function(method);
                function.role = Function::Role::method;
                function.owner = type;
                add(std::move(function), method.where);
            });
        }
    }

    void add(Function function, const Location& where) {
        const auto prefix = function.role == Function::Role::method ? function.owner.name + "." : "";
        for (const auto& name : function.names()) {
            if (!taken_.insert(prefix + name).second) {
                faults_.add(where, fmt::format("two functions are both named {}{}", prefix, name));
            }
        }
        declared_.push_back(std::move(function));
    }

    std::vector<Type> classes_;
    std::vector<Function> declared_;
    std::set<std::string> taken_;
    Faults faults_;
};

// Between snake_case and camelCase.
std::string respelled(std::string_view name) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    const bool is_snake = name.find('_', 1) != std::string_view::npos;
    std::string other;
    for (size_t i = 0; i < name.size(); ++i) {
        const bool is_inside = i > 0 && name[i - 1] != '_';
        if (is_snake && is_inside && name[i] == '_' && i + 1 < name.size() && name[i + 1] != '_') {
            const char first = name[++i];
            other += is_small(first) ? static_cast<char>(first - 'a' + 'A') : first;
        } else if (!is_snake && is_inside && to_lower(name[i]) != name[i]) {
            other += is_small(name[i - 1]) || is_digit(name[i - 1]) ? "_" : "";
            other += to_lower(name[i]);
        } else {
            other += name[i];
        }
    }
    return other;
}

std::string parameters_as_yaml(const Function& function, std::string_view key, std::string_view margin) {
    auto text = fmt::format("{}{}:\n", margin, key);
    for (const auto& [name, type] : function.parameters) {
        text += fmt::format("{}  {}: {}\n", margin, name, to_string(type));
    }
    return text;
}

std::string function_as_yaml(const Function& function, const std::string& margin) {
    auto text = fmt::format("{}{}:\n{}", margin, function.name, parameters_as_yaml(function, "params", margin + "  "));
    if (function.returns.kind != Type::Kind::nothing) {
        text += fmt::format("{}  returns: {}\n", margin, to_string(function.returns));
    }
    text += function.translations.empty() ? "" : margin + "  names:\n";
    for (const auto& [locale, translation] : function.translations) {
        const auto signature = translation.name + "(" + join(translation.parameters, ", ") + ")";
        text += fmt::format("{}    {}: {}\n", margin, yaml_text(locale), yaml_text(signature));
    }
    return text;
}

} // namespace

std::vector<Function> read_declarations(const yaml::Node& root) {
    return DeclarationReader().read(root);
}

void declare_for_sessions(std::vector<Function>& functions) {
    for (auto& function : functions) {
        function.in_sessions = true;
        const auto other = respelled(function.name);
        const auto has_it = [&](const Function& rival) {
            return rival.owner == function.owner && std::ranges::count(rival.names(), other) > 0;
        };
        if (function.role != Function::Role::constructor && std::ranges::none_of(functions, has_it)) {
            function.other_spelling = other;
        }
    }
}

std::string declarations_as_yaml(const std::vector<Function>& functions) {
    std::string plain;
    std::string classes;
    for (const auto& function : functions) {
        if (function.role == Function::Role::function) {
            plain += function_as_yaml(function, "  ");
        } else if (function.role == Function::Role::constructor) {
            classes += fmt::format("  {}:\n{}    methods:\n", function.name,
                                   parameters_as_yaml(function, "constructor", "    "));
        } else if (function.role == Function::Role::method) {
            classes += function_as_yaml(function, "      ");
        }
    }
    // Even an empty `classes` makes a problem one with sessions, which a copy without its hidden tests has to stay.
    if (functions.front().in_sessions) {
        classes.insert(0, classes.empty() ? "classes: {}\n" : "classes:\n");
    }
    return (plain.empty() ? "" : "functions:\n" + plain) + classes;
}

} // namespace judge
