#include "judge/base/text.hpp"
#include "judge/language/driver.hpp"

#include <array>
#include <fmt/format.h>
#include <kainjow/mustache.hpp>

namespace judge {
namespace {

namespace mustache = kainjow::mustache;

// "List<Int>".
std::string type_name(const Type& type) {
    if (type.kind == Type::Kind::object) {
        return fmt::format("Object<{}>", type.constructor);
    }
    constexpr std::array names{"Int", "Float", "Bool", "Str", "List", "Tuple", "Map", "Optional", "Void"};
    const std::string name = names.at(static_cast<size_t>(type.kind));
    std::vector<std::string> arguments;
    arguments.reserve(type.arguments.size());
    for (const auto& argument : type.arguments) {
        arguments.push_back(type_name(argument));
    }
    return arguments.empty() ? name : name + "<" + join(arguments, ", ") + ">";
}

mustache::object wrapper_item(const Function& function, size_t index, const std::string& name) {
    std::vector<std::string> parameters;
    parameters.reserve(function.parameters.size());
    for (const auto& parameter : function.parameters) {
        parameters.push_back(type_name(parameter.type));
    }
    return {{"index", std::to_string(index)},
            {"name", name},
            {"signature", type_name(function.returns) + "(" + join(parameters, ", ") + ")"}};
}

// One item for each accepted name of each function that `is_wanted`.
mustache::list wrapper_items(const std::vector<Function>& functions, const auto& is_wanted) {
    mustache::list items;
    for (size_t index = 0; index < functions.size(); ++index) {
        if (is_wanted(functions[index])) {
            for (const auto& name : functions[index].names()) {
                items.emplace_back(wrapper_item(functions[index], index, name));
            }
        }
    }
    return items;
}

// What a class holds, if it is written as a template: the first thing that a method takes, or else returns.
std::string item_type(const std::vector<Function>& functions, size_t constructor) {
    const Type* returned = nullptr;
    for (const auto& method : functions) {
        if (method.role != Function::Role::method || method.owner.constructor != constructor) {
            continue;
        }
        if (!method.parameters.empty() && method.parameters.front().type.kind < Type::Kind::nothing) {
            return type_name(method.parameters.front().type);
        }
        if (returned == nullptr && method.returns.kind < Type::Kind::nothing) {
            returned = &method.returns;
        }
    }
    return type_name(returned != nullptr ? *returned : Type());
}

mustache::list wrapper_classes(const std::vector<Function>& functions) {
    mustache::list classes;
    for (size_t index = 0; index < functions.size(); ++index) {
        if (functions[index].role != Function::Role::constructor) {
            continue;
        }
        auto item = wrapper_item(functions[index], index, functions[index].name);
        item.emplace("class_index", std::to_string(index));
        item.emplace("class_name", functions[index].name);
        item.emplace("item_type", item_type(functions, index));
        item.emplace("methods", wrapper_items(functions, [&](const Function& method) {
                         return method.role == Function::Role::method && method.owner.constructor == index;
                     }));
        classes.emplace_back(std::move(item));
    }
    return classes;
}

} // namespace

std::string render_wrapper(const std::string& wrapper, const std::string& source,
                           const std::vector<Function>& functions) {
    mustache::mustache text(wrapper);
    if (!text.is_valid()) {
        throw std::runtime_error("a language's wrapper template is invalid: " + text.error_message());
    }
    text.set_custom_escape([](const std::string& value) { return value; });
    const auto is_plain = [](const Function& function) { return function.role == Function::Role::function; };
    return text.render(mustache::object{{"source", source},
                                        {"functions", wrapper_items(functions, is_plain)},
                                        {"classes", wrapper_classes(functions)},
                                        {"sessions", !functions.empty() && functions.front().in_sessions}});
}

} // namespace judge
