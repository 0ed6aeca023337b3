#include "judge/language/starter.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/yaml.hpp"
#include "judge/problem/function.hpp"

#include <algorithm>
#include <kainjow/mustache.hpp>

namespace judge {
namespace {

using kainjow::mustache::list;
using kainjow::mustache::object;

// In the order of Type::Kind.
const std::vector<std::string>& kind_names() {
    static const std::vector<std::string> names{"int",   "float", "bool",     "str",     "list",
                                                "tuple", "map",   "optional", "nothing", "object"};
    return names;
}

const std::string& kind_name(const Type& type) {
    return kind_names().at(static_cast<size_t>(type.kind));
}

Starter::Spellings read_spellings(const yaml::Node& node, const std::vector<std::string>& keys = kind_names()) {
    node.allow_keys(keys);
    Starter::Spellings spellings;
    for (const auto& entry : node.entries()) {
        spellings[entry.key] = entry.value.text();
    }
    return spellings;
}

// Gives the template its values, and notes which kinds of type they hold.
class StarterFields {
public:
    explicit StarterFields(const Starter& starter) : starter_(starter) {}

    object of_problem(const std::vector<Function>& functions, std::string_view locale) {
        std::vector<object> plain;
        std::vector<object> classes;
        for (size_t index = 0; index < functions.size(); ++index) {
            if (functions[index].role == Function::Role::function) {
                plain.push_back(of_function(functions[index], locale));
            } else if (functions[index].role == Function::Role::constructor) {
                classes.push_back(of_class(functions, index, locale));
            }
        }
        object fields{{"has_functions", !plain.empty()},
                      {"has_classes", !classes.empty()},
                      {"several_classes", classes.size() > 1},
                      {"functions", as_list(std::move(plain))},
                      {"classes", as_list(std::move(classes))}};
        for (const auto& kind : kind_names()) {
            fields.emplace("uses_" + kind, used_.contains(kind));
        }
        fields.emplace("only_scalars", !has_more_than_scalars_);
        return fields;
    }

private:
    static list as_list(std::vector<object> items) {
        list all;
        for (auto& item : items) {
            item.emplace("last", &item == &items.back());
            all.emplace_back(std::move(item));
        }
        return all;
    }

    static bool holds_class_after(const Type& type, size_t constructor) {
        return (type.kind == Type::Kind::object && type.constructor > constructor) ||
               std::ranges::any_of(type.arguments,
                                   [&](const Type& part) { return holds_class_after(part, constructor); });
    }

    object of_class(const std::vector<Function>& functions, size_t constructor, std::string_view locale) {
        std::vector<object> methods;
        for (const auto& method : functions) {
            if (method.role == Function::Role::method && method.owner.constructor == constructor) {
                methods.push_back(of_function(method, locale));
                methods.back().emplace("returns_later_class", holds_class_after(method.returns, constructor));
            }
        }
        const auto& name = functions[constructor].name;
        return {{"name", name},
                {"class_name", name},
                {"parameters", of_parameters(functions[constructor], nullptr)},
                {"methods", as_list(std::move(methods))}};
    }

    object of_function(const Function& function, std::string_view locale) {
        const auto* translation = function.translation(locale);
        auto fields = of_type(function.returns);
        fields.emplace("name", translation != nullptr ? translation->name : function.name);
        fields.emplace("parameters", of_parameters(function, translation));
        return fields;
    }

    list of_parameters(const Function& function, const Function::Translation* translation) {
        std::vector<object> all;
        for (size_t i = 0; i < function.parameters.size(); ++i) {
            const auto& [name, type] = function.parameters[i];
            const bool is_translated = translation != nullptr && i < translation->parameters.size();
            const bool is_collection = type.kind == Type::Kind::list || type.kind == Type::Kind::map;
            auto& fields = all.emplace_back(of_type(type));
            fields.emplace("name", is_translated ? translation->parameters[i] : name);
            const bool may_change = is_collection && function.in_sessions && function.role == Function::Role::function;
            fields.emplace("is_read_only",
                           type.kind > Type::Kind::boolean && type.kind != Type::Kind::object && !may_change);
        }
        return as_list(std::move(all));
    }

    // Every flag is set, or Mustache would take a parameter's from its function.
    object of_type(const Type& type) {
        const bool is_scalar = type.kind <= Type::Kind::boolean;
        has_more_than_scalars_ = has_more_than_scalars_ || (!is_scalar && type.kind < Type::Kind::nothing);
        object fields{{"type", spelled(type, false)}, {"is_scalar", is_scalar}};
        for (const auto& kind : kind_names()) {
            fields.emplace("is_" + kind, kind == kind_name(type));
        }
        return fields;
    }

    std::string spelled(const Type& type, bool is_inner) {
        const auto& kind = kind_name(type);
        used_.insert(kind);
        std::vector<std::string> arguments;
        arguments.reserve(type.arguments.size());
        for (const auto& argument : type.arguments) {
            arguments.push_back(spelled(argument, true));
        }
        if (type.kind == Type::Kind::object) {
            arguments = {type.name};
        }
        if (type.kind == Type::Kind::tuple && !starter_.mixed.empty()) {
            const bool is_uniform =
                !arguments.empty() && std::ranges::count(arguments, arguments[0]) == std::ssize(arguments);
            arguments = {is_uniform ? arguments[0] : starter_.mixed};
        }
        const auto& spellings = is_inner && starter_.inner_types.contains(kind) ? starter_.inner_types : starter_.types;
        const auto spelling = spellings.find(kind);
        return spelling == spellings.end() ? to_string(type)
                                           : replace_all(spelling->second, "%", join(arguments, ", "));
    }

    const Starter& starter_;
    source::Words used_;
    bool has_more_than_scalars_ = false;
};

} // namespace

Starter read_starter(const yaml::Node& block) {
    block.allow_keys({"template", "types", "inner_types", "mixed", "constants"});
    Starter starter;
    for (const auto& [key, where, value] : block.entries()) {
        if (key == "template") {
            starter.text = value.text();
            if (const kainjow::mustache::mustache parsed(starter.text); !parsed.is_valid()) {
                value.fail("invalid Mustache template: " + printable_line(parsed.error_message()));
            }
        } else if (key == "mixed") {
            starter.mixed = value.text();
        } else if (key == "constants") {
            starter.constants = read_spellings(value, {"None", "True", "False"});
        } else {
            (key == "types" ? starter.types : starter.inner_types) = read_spellings(value);
        }
    }
    return starter;
}

std::string starter_code(const std::vector<Function>& functions, const Language& language, std::string_view locale) {
    if (std::ranges::all_of(functions, [](const Function& one) { return one.role == Function::Role::undeclared; })) {
        return "";
    }
    kainjow::mustache::mustache text(language.traits().starter.text);
    text.set_custom_escape([](const std::string& value) { return value; });
    return text.render(StarterFields(language.traits().starter).of_problem(functions, locale));
}

} // namespace judge
