#pragma once

#include "judge/base/diagnostic.hpp"

namespace judge {

namespace yaml {
class Node;
}

// Something that a solution's code must, or must not, have in it.
struct Rule {
    enum class Subject { call, import, construct };

    bool is_required = false;
    Subject subject = Subject::call;
    // Of the function, the module or the construct.
    std::string name;
    Location where;
};

// The value of a `rules` key. Throws InputError.
std::vector<Rule> read_rules(const yaml::Node& node);
// One line, or "" where there are no rules.
std::string rules_as_yaml(const std::vector<Rule>& rules, std::string_view margin);

// What the rule is about, as a verb and its object: "call sorted", "use recursion".
std::string act_of(const Rule& rule);
// "Do not call sorted.", "Use recursion."
std::string rule_sentence(const Rule& rule);
// As a test: "forbid sorted", "require recursion".
std::string rule_name(const Rule& rule);

} // namespace judge
