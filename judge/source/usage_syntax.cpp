#include "judge/source/usage_syntax.hpp"

#include "judge/base/yaml.hpp"

namespace judge::source {

UsageSyntax read_usage_syntax(const yaml::Node& node) {
    UsageSyntax usage;
    const std::map<std::string, std::vector<Pattern>*> definitions{{"calls", &usage.calls},
                                                                   {"references", &usage.references},
                                                                   {"declarations", &usage.declarations},
                                                                   {"functions", &usage.functions},
                                                                   {"types", &usage.types},
                                                                   {"methods", &usage.methods},
                                                                   {"aliases", &usage.aliases},
                                                                   {"library_objects", &usage.library_objects}};
    const std::map<std::string, Words*> words{{"members", &usage.members},
                                              {"scopes", &usage.scopes},
                                              {"selves", &usage.selves},
                                              {"outsiders", &usage.outsiders},
                                              {"static_marks", &usage.static_marks},
                                              {"library_methods", &usage.library_methods},
                                              {"unavoidable", &usage.unavoidable},
                                              {"all_modules", &usage.all_modules},
                                              {"module_prefixes", &usage.module_prefixes}};
    node.allow_keys(split_words("calls references declarations functions types methods aliases library_objects members "
                                "scopes selves outsiders static_marks library_methods unavoidable all_modules "
                                "module_prefixes same_modules open_imports constructs globals indented typed"));
    for (const auto& [key, where, value] : node.entries()) {
        if (definitions.contains(key)) {
            *definitions.at(key) = read_patterns(value, Pattern::Purpose::definition);
        } else if (words.contains(key)) {
            *words.at(key) = read_words(value);
        } else if (key == "open_imports") {
            usage.open_imports = read_patterns(value, Pattern::Purpose::import);
        } else if (key == "same_modules") {
            for (const auto& entry : value.entries()) {
                usage.same_modules[entry.key] = entry.value.text();
            }
        } else if (key == "constructs") {
            value.allow_keys(split_words("for while loop goto global lambda comprehension class"));
            for (const auto& entry : value.entries()) {
                usage.constructs[entry.key] = read_patterns(entry.value, Pattern::Purpose::presence);
            }
        } else if (key == "globals") {
            value.allow_keys({"marks", "unless", "blocks", "tags"});
            auto& [marks, unless, blocks, tags] = usage.globals;
            for (const auto& entry : value.entries()) {
                (entry.key == "marks"    ? marks
                 : entry.key == "unless" ? unless
                 : entry.key == "tags"   ? tags
                                         : blocks) = read_words(entry.value);
            }
        } else {
            (key == "indented" ? usage.is_indented : usage.is_typed) = value.boolean();
        }
    }
    return usage;
}

} // namespace judge::source
