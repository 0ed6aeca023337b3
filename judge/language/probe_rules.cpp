#include "judge/language/probe_rules.hpp"

#include "judge/base/installation.hpp"
#include "judge/base/once.hpp"
#include "judge/base/text.hpp"
#include "judge/language/feedback_files.hpp"

#include <algorithm>

namespace judge {
namespace {

void read_block_words(const yaml::Node& node, source::BlockSyntax& syntax) {
    const std::map<std::string, source::Words*> lists{{"branches", &syntax.branches},
                                                      {"loops", &syntax.loops},
                                                      {"sequels", &syntax.sequels},
                                                      {"enclosing", &syntax.enclosing},
                                                      {"labels", &syntax.labels},
                                                      {"functions", &syntax.functions},
                                                      {"types", &syntax.types},
                                                      {"arrows", &syntax.arrows},
                                                      {"returns", &syntax.returns},
                                                      {"loop_jumps", &syntax.loop_jumps},
                                                      {"other_jumps", &syntax.other_jumps},
                                                      {"announcements", &syntax.announcements},
                                                      {"number_types", &syntax.number_types},
                                                      {"other_types", &syntax.other_types},
                                                      {"fixed", &syntax.fixed},
                                                      {"modifiers", &syntax.modifiers},
                                                      {"assignments", &syntax.assignments}};
    std::vector<std::string> keys;
    std::ranges::transform(lists, std::back_inserter(keys), [](const auto& list) { return list.first; });
    node.allow_keys(keys);
    for (const auto& [key, where, value] : node.entries()) {
        *lists.at(key) = source::read_words(value);
    }
}

void add_change_rules(const yaml::Node& item, std::vector<ChangeRule>& rules) {
    item.allow_keys({"sort", "at", "swap", "from", "to"});
    std::vector<std::string> sorts;
    std::ranges::transform(change_sorts(), std::back_inserter(sorts), [](auto sort) { return std::string(sort.name); });
    ChangeRule rule{item.at("sort").choice(sorts)};
    if (const auto* at = item.find("at")) {
        rule.target = static_cast<ChangeRule::Target>(
            at->choice(source::split_words("token test_token text number variable condition result expression ending "
                                           "loop_edge round_end")));
    }
    const auto split = [&](const std::string& from) {
        auto words = rule.target == ChangeRule::Target::text ? std::vector{from} : source::split_words(from);
        if (words.empty() || from.empty()) {
            item.fail("what is to be changed cannot be empty");
        }
        return words;
    };
    if (const auto* groups = item.find("swap")) {
        for (const auto& group : groups->texts()) {
            const auto words = source::split_words(group);
            for (const auto& word : words) {
                rules.push_back({rule.sort, rule.target, {word}, words});
            }
        }
        return;
    }
    rule.to = item.at("to").texts();
    if (rule.target > ChangeRule::Target::text) {
        rules.push_back(rule);
        return;
    }
    for (const auto& from : item.at("from").texts()) {
        rules.push_back({rule.sort, rule.target, split(from), rule.to});
    }
}

void read_probe_key(const yaml::Entry& entry, ProbeRules& rules) {
    const auto& [key, where, value] = entry;
    if (key == "library") {
        rules.library = {value.text(), read_file(fs::path(where.file).parent_path() / value.text())};
    } else if (key == "header") {
        rules.header = value.text();
    } else if (key == "flags" || key == "compile_flags") {
        (key == "flags" ? rules.flags : rules.compile_flags) = value.texts();
    } else if (key == "first" || key == "printers") {
        (key == "first" ? rules.first : rules.printers) = source::read_words(value);
    } else if (key == "readers" || key == "counts") {
        (key == "readers" ? rules.readers : rules.counts) = source::read_words(value);
    } else if (key == "choices") {
        value.allow_keys({"statement", "condition", "value", "effect"});
        for (const auto& [name, place, choice] : value.entries()) {
            choice.allow_keys({"open", "each", "close"});
            rules.choices[name] = {choice.at("open").text(), choice.at("each").text(), choice.at("close").text()};
        }
    } else if (key == "snippets") {
        value.allow_keys(source::split_words("nothing no_value watch gives print_begins print_ends unset fill"));
        for (const auto& snippet : value.entries()) {
            rules.snippets[snippet.key] = snippet.value.text();
        }
    } else if (key == "blocks") {
        read_block_words(value, rules.blocks);
    } else if (key == "unchecked") {
        rules.unchecked = value.is_null()
                              ? std::nullopt
                              : std::optional(source::read_patterns(value, source::Pattern::Purpose::presence));
    } else if (key == "memory_check") {
        value.allow_keys({"when", "replace", "signs"});
        rules.unfilled = source::read_patterns(value.at("when"), source::Pattern::Purpose::presence);
        rules.checker_signs = value.at("signs").texts();
        for (const auto& argument : value.at("replace").entries()) {
            rules.checker_arguments[argument.key] = argument.value.text();
        }
    } else if (key == "checks_flow" || key == "rebuilds") {
        (key == "rebuilds" ? rules.rebuilds : rules.checks_flow) = value.boolean();
    } else if (key == "runs" || key == "steps") {
        (key == "runs" ? rules.most_runs : rules.least_steps) =
            static_cast<size_t>(std::max<int64_t>(value.integer(), 0));
    } else if (key == "changes") {
        std::ranges::for_each(value.items(), [&](const yaml::Node& item) { add_change_rules(item, rules.changes); });
    }
}

ProbeRules read_probe_rules(const fs::path& file, const LanguageTraits& traits) {
    auto roots = with_its_model(file);
    roots.push_back(yaml::load(data_folder("languages") / "neutral" / "probes.yaml"));
    ProbeRules rules;
    std::for_each(roots.rbegin(), roots.rend(), [&](const yaml::Node& root) {
        root.allow_keys(source::split_words("like library header first flags compile_flags choices snippets "
                                            "blocks printers readers counts unchecked memory_check checks_flow "
                                            "rebuilds runs steps changes"));
        std::ranges::for_each(root.entries(), [&](const yaml::Entry& entry) { read_probe_key(entry, rules); });
    });
    if (rules.library.name.empty() || !rules.choices.contains("statement")) {
        roots.front().fail("probes need a 'library', and a 'statement' under 'choices'");
    }
    rules.blocks.is_indented = traits.usage.is_indented;
    rules.blocks.is_typed = traits.usage.is_typed;
    rules.blocks.ends_with_line = traits.similarity.ends_with_line;
    return rules;
}

} // namespace

const std::vector<ChangeSort>& change_sorts() {
    static const std::vector<ChangeSort> all{{"comparison", "a comparison"},
                                             {"operator", "an operator"},
                                             {"number", "a number or another constant"},
                                             {"bound", "whether a bound or a value is one off"},
                                             {"return", "what is returned, or whether a return is missing"},
                                             {"place", "its indentation, or the block in which it stands"},
                                             {"variable", "which variable is used"},
                                             {"order", "the order of the values"},
                                             {"text", "the text in quotes"},
                                             {"call", "which function is called"},
                                             {"type", "the type of a value"},
                                             {"extra", "whether all of it is needed"},
                                             {"condition", "the condition"},
                                             {"value", "how a value is computed"},
                                             {"missing", "whether a step is missing right after it"}};
    return all;
}

size_t change_sort(std::string_view name) {
    return static_cast<size_t>(std::ranges::find(change_sorts(), name, &ChangeSort::name) - change_sorts().begin());
}

std::string_view ProbeRules::snippet(std::string_view key) const {
    const auto found = snippets.find(key);
    return found == snippets.end() ? std::string_view() : found->second;
}

const ProbeRules* probe_rules(const Language& language) {
    static OnceEach<fs::path, ProbeRules> known;
    const auto file = feedback_file(language, "probes.yaml");
    return file.empty() ? nullptr : &known.get(file, [&] { return read_probe_rules(file, language.traits()); });
}

} // namespace judge
