#include "judge/source/statement_syntax.hpp"

#include "judge/base/yaml.hpp"
#include "judge/source/syntax.hpp"

namespace judge::source {

StatementSyntax read_statement_syntax(const yaml::Node& node) {
    node.allow_keys(
        {"family", "preamble", "ignored", "ends", "ends_with_line", "conditions", "loops", "ranges", "same"});
    StatementSyntax syntax;
    const std::map<std::string_view, Words*> lists{{"preamble", &syntax.preamble}, {"ignored", &syntax.ignored},
                                                   {"ends", &syntax.ends},         {"conditions", &syntax.conditions},
                                                   {"loops", &syntax.loops},       {"ranges", &syntax.ranges}};
    for (const auto& [key, where, value] : node.entries()) {
        if (key == "family") {
            syntax.family = value.text();
        } else if (key == "ends_with_line") {
            syntax.ends_with_line = value.boolean();
        } else if (key == "same") {
            for (const auto& entry : value.entries()) {
                syntax.same.emplace(entry.key, entry.value.text());
            }
        } else {
            *lists.at(key) = read_words(value);
        }
    }
    return syntax;
}

} // namespace judge::source
