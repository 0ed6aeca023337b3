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
    static const std::vector<std::string> names{"int", "float", "bool", "str", "list", "tuple", "map", "optional"};
    return names;
}

const std::string& kind_name(const Type& type) {
    return kind_names().at(static_cast<size_t>(type.kind));
}

Starter::Spellings read_spellings(const yaml::Node& node) {
    node.allow_keys(kind_names());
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

    object of_functions(const std::vector<Function>& functions, std::string_view locale) {
        list all;
        for (const auto& function : functions) {
            const auto* translation = function.translation(locale);
            auto fields = of_type(function.returns);
            fields.emplace("name", translation != nullptr ? translation->name : function.name);
            fields.emplace("parameters", of_parameters(function, translation));
            fields.emplace("last", &function == &functions.back());
            all.emplace_back(std::move(fields));
        }
        object fields{{"functions", all}};
        for (const auto& kind : kind_names()) {
            fields.emplace("uses_" + kind, used_.contains(kind));
        }
        fields.emplace("only_scalars", !has_more_than_scalars_);
        return fields;
    }

private:
    list of_parameters(const Function& function, const Function::Translation* translation) {
        list all;
        for (size_t i = 0; i < function.parameters.size(); ++i) {
            const bool is_translated = translation != nullptr && i < translation->parameters.size();
            auto fields = of_type(function.parameters[i].type);
            fields.emplace("name", is_translated ? translation->parameters[i] : function.parameters[i].name);
            fields.emplace("last", i + 1 == function.parameters.size());
            all.emplace_back(std::move(fields));
        }
        return all;
    }

    // Every flag is set, or Mustache would take a parameter's from its function.
    object of_type(const Type& type) {
        const bool is_scalar = type.kind <= Type::Kind::boolean;
        has_more_than_scalars_ = has_more_than_scalars_ || !is_scalar;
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
    block.allow_keys({"template", "types", "inner_types", "mixed"});
    Starter starter;
    for (const auto& [key, where, value] : block.entries()) {
        if (key == "template") {
            starter.text = value.text();
            if (const kainjow::mustache::mustache parsed(starter.text); !parsed.is_valid()) {
                value.fail("invalid Mustache template: " + printable_line(parsed.error_message()));
            }
        } else if (key == "mixed") {
            starter.mixed = value.text();
        } else {
            (key == "types" ? starter.types : starter.inner_types) = read_spellings(value);
        }
    }
    return starter;
}

std::string starter_code(const std::vector<Function>& functions, const Language& language, std::string_view locale) {
    if (functions.empty()) {
        return "";
    }
    kainjow::mustache::mustache text(language.traits().starter.text);
    text.set_custom_escape([](const std::string& value) { return value; });
    return text.render(StarterFields(language.traits().starter).of_functions(functions, locale));
}

} // namespace judge
