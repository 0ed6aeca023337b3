#include "judge/problem/rules.hpp"

#include "judge/base/display.hpp"
#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge {
namespace {

// In the order of Rule::Subject.
constexpr std::array rule_subjects{"calls", "imports", "constructs"};
constexpr size_t most_rules = 1000;

struct ConstructName {
    std::string_view word;
    std::string_view phrase;
};

constexpr std::array<ConstructName, 9> construct_names{{{"for", "a for loop"},
                                                        {"while", "a while loop"},
                                                        {"loop", "a loop"},
                                                        {"goto", "goto"},
                                                        {"global", "a global variable"},
                                                        {"lambda", "a lambda"},
                                                        {"comprehension", "a comprehension"},
                                                        {"class", "a class"},
                                                        {"recursion", "recursion"}}};

std::string read_construct(const yaml::Node& node) {
    std::vector<std::string> words(construct_names.size());
    std::ranges::transform(construct_names, words.begin(), [](const auto& name) { return std::string(name.word); });
    return words.at(node.choice(words));
}

// "sorted()" and "<string.h>" are how people write these names.
std::string read_ruled_name(const yaml::Node& node, Rule::Subject subject) {
    const bool is_call = subject == Rule::Subject::call;
    auto name = trim(node.text());
    if (is_call) {
        name.remove_suffix(name.ends_with("()") ? 2 : 0);
        name.remove_prefix(name.starts_with('.') ? 1 : 0);
    } else if (name.starts_with('<') && name.ends_with('>')) {
        name = name.substr(1, name.size() - 2);
    } else if (name.ends_with(".*")) {
        name.remove_suffix(2);
    }
    const auto is_allowed = [&](char c) {
        return is_name_character(c) || (c & 0x80) != 0 || contains(is_call ? ".:$" : ".:$/+-@", {&c, 1});
    };
    if (name.empty() || name.ends_with('.') || name.ends_with(':') || !std::ranges::all_of(name, is_allowed)) {
        node.fail(fmt::format("expected one name, such as {}, found {}; put several in a list",
                              is_call ? "sorted or Arrays.sort" : "numpy or string.h", in_quotes(node.text())));
    }
    return printable_line(name);
}

void add_rules(const yaml::Node& list, bool is_required, Rule::Subject subject, std::vector<Rule>& rules) {
    for (const auto& item : list.one_or_more()) {
        const auto name = subject == Rule::Subject::construct ? read_construct(item) : read_ruled_name(item, subject);
        const auto same =
            std::ranges::find_if(rules, [&](const Rule& rule) { return rule.subject == subject && rule.name == name; });
        if (same != rules.end() && same->is_required != is_required) {
            item.fail(in_quotes(name) + " is both forbidden and required");
        }
        if (rules.size() == most_rules) {
            item.fail(fmt::format("this goes past the limit of {} rules", most_rules));
        }
        if (same == rules.end()) {
            rules.push_back({is_required, subject, name, item.where()});
        }
    }
}

void add_demands(const yaml::Node& node, bool is_required, std::vector<Rule>& rules) {
    if (!node.is_map()) {
        node.fail("expected 'calls', 'imports' or 'constructs', as in {calls: [sorted], constructs: [while]}");
    }
    std::vector<std::pair<std::string, KeyReader>> readers;
    for (size_t i = 0; i < rule_subjects.size(); ++i) {
        readers.emplace_back(rule_subjects.at(i), [&, i](const yaml::Node& list) {
            add_rules(list, is_required, static_cast<Rule::Subject>(i), rules);
        });
    }
    read_keys(node, readers);
}

} // namespace

std::vector<Rule> read_rules(const yaml::Node& node) {
    std::vector<Rule> rules;
    read_keys(node, {{"forbid", [&](const yaml::Node& value) { add_demands(value, false, rules); }},
                     {"require", [&](const yaml::Node& value) { add_demands(value, true, rules); }}});
    return rules;
}

std::string rules_as_yaml(const std::vector<Rule>& rules, std::string_view margin) {
    std::map<std::string, std::map<std::string, std::vector<std::string>>> names;
    for (const auto& rule : rules) {
        names[rule.is_required ? "require" : "forbid"][rule_subjects.at(static_cast<size_t>(rule.subject))].push_back(
            rule.name);
    }
    auto all = Json::object();
    for (const auto& [demand, subjects] : names) {
        auto lists = Json::object();
        for (const auto& [subject, list] : subjects) {
            lists.set(subject, Json::strings(list));
        }
        all.set(demand, std::move(lists));
    }
    return rules.empty() ? "" : fmt::format("{}rules: {}\n", margin, all.compact());
}

std::string act_of(const Rule& rule) {
    if (rule.subject == Rule::Subject::construct) {
        return fmt::format("use {}", std::ranges::find(construct_names, rule.name, &ConstructName::word)->phrase);
    }
    return (rule.subject == Rule::Subject::call ? "call " : "import ") + rule.name;
}

std::string rule_sentence(const Rule& rule) {
    auto sentence = (rule.is_required ? "" : "do not ") + act_of(rule) + ".";
    sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
    return sentence;
}

std::string rule_name(const Rule& rule) {
    return (rule.is_required ? "require " : "forbid ") + (rule.subject == Rule::Subject::construct ? rule.name
                                                          : rule.subject == Rule::Subject::call    ? rule.name + "()"
                                                                                                   : act_of(rule));
}

} // namespace judge
