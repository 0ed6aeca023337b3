#include "judge/web/starter.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>

namespace judge::web {
namespace {

using Kind = Type::Kind;
// By Type::Kind; a % stands for the type's arguments.
using Spellings = std::array<std::string_view, 8>;

constexpr Spellings python_types{"int", "float", "bool", "str", "list[%]", "tuple[%]", "dict[%]", "% | None"};
constexpr Spellings cpp_types{"long long",      "double",        "bool",        "std::string",
                              "std::vector<%>", "std::tuple<%>", "std::map<%>", "std::optional<%>"};
constexpr Spellings java_types{"Long", "Double", "Boolean", "String", "List<%>", "List<%>", "Map<%>", "Optional<%>"};

std::string spelled(const Type& type, const Spellings& spellings) {
    std::vector<std::string> arguments;
    arguments.reserve(type.arguments.size());
    for (const auto& argument : type.arguments) {
        arguments.push_back(spelled(argument, spellings));
    }
    if (&spellings == &java_types && type.kind == Kind::tuple) {
        const bool is_uniform =
            !arguments.empty() && std::ranges::count(arguments, arguments[0]) == std::ssize(arguments);
        arguments = {is_uniform ? arguments[0] : "Object"};
    }
    return replace_all(spellings.at(static_cast<size_t>(type.kind)), "%", join(arguments, ", "));
}

bool is_primitive(const Type& type) {
    return type.kind == Kind::integer || type.kind == Kind::real || type.kind == Kind::boolean;
}

std::string java_type(const Type& type) {
    return is_primitive(type) ? to_lower(spelled(type, java_types)) : spelled(type, java_types);
}

std::string parameter_list(const Function& function, std::string (*declare)(const Function::Parameter&)) {
    std::vector<std::string> declared(function.parameters.size());
    std::ranges::transform(function.parameters, declared.begin(), declare);
    return join(declared, ", ");
}

std::string in_python(const Function& function) {
    const auto declare = [](const Function::Parameter& one) {
        return one.name + ": " + spelled(one.type, python_types);
    };
    return fmt::format("def {}({}) -> {}:\n    pass\n", function.name, parameter_list(function, declare),
                       spelled(function.returns, python_types));
}

std::string in_cpp(const Function& function) {
    const auto declare = [](const Function::Parameter& one) {
        const auto type = spelled(one.type, cpp_types);
        return (is_primitive(one.type) ? type + " " : "const " + type + "& ") + one.name;
    };
    return fmt::format("{} {}({}) {{\n    return {{}};\n}}\n", spelled(function.returns, cpp_types), function.name,
                       parameter_list(function, declare));
}

std::string in_java(const Function& function) {
    const auto declare = [](const Function::Parameter& one) { return java_type(one.type) + " " + one.name; };
    const auto* nothing = function.returns.kind == Kind::boolean ? "false"
                          : is_primitive(function.returns)       ? "0"
                                                                 : "null";
    return fmt::format("    static {} {}({}) {{\n        return {};\n    }}\n", java_type(function.returns),
                       function.name, parameter_list(function, declare), nothing);
}

std::string in_javascript(const Function& function) {
    return fmt::format("function {}({}) {{\n    \n}}\n", function.name,
                       parameter_list(function, [](const Function::Parameter& one) { return one.name; }));
}

std::string with_includes(const std::string& code) {
    std::string includes;
    for (const std::string header : {"map", "optional", "string", "tuple", "vector"}) {
        includes += contains(code, "std::" + header) ? "#include <" + header + ">\n" : "";
    }
    return includes.empty() ? code : includes + "\n" + code;
}

Function translated(Function function, std::string_view locale) {
    if (const auto* translation = function.translation(locale)) {
        function.name = translation->name;
        for (size_t i = 0; i < std::min(function.parameters.size(), translation->parameters.size()); ++i) {
            function.parameters[i].name = translation->parameters[i];
        }
    }
    return function;
}

} // namespace

std::string starter_code(const Problem& problem, std::string_view language, std::string_view locale) {
    const auto all = [&](std::string (*write)(const Function&), std::string_view gap) {
        std::vector<std::string> parts;
        parts.reserve(problem.asked_functions().size());
        for (const auto& function : problem.asked_functions()) {
            parts.push_back(write(translated(function, locale)));
        }
        return join(parts, gap);
    };
    return problem.asked_functions().empty() ? ""
           : language == "python"            ? all(in_python, "\n\n")
           : language == "cpp"               ? with_includes(all(in_cpp, "\n"))
           : language == "java"              ? "import java.util.*;\n\nclass Solution {\n" + all(in_java, "\n") + "}\n"
           : language == "javascript"        ? all(in_javascript, "\n")
                                             : "";
}

} // namespace judge::web
