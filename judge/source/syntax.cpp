#include "judge/source/syntax.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/yaml.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::source {
namespace {

std::string checked_mark(const std::string& mark, const yaml::Node& node) {
    if (mark.empty() || mark.size() > longest_mark) {
        node.fail(fmt::format("expected 1 to {} characters, found {}", longest_mark, in_quotes(mark)));
    }
    return mark;
}

void read_enclosure_options(const yaml::Node& node, Enclosure& enclosure) {
    node.allow_keys({"open", "close", "escape", "multiline", "nests", "character", "prefixes", "after", "code"});
    enclosure.is_multiline = enclosure.is_comment && node.find("close") != nullptr;
    for (const auto& [key, where, value] : node.entries()) {
        if (key == "close") {
            enclosure.close = checked_mark(value.text(), value);
        } else if (key == "escape") {
            enclosure.escape = value.text();
        } else if (key == "multiline") {
            enclosure.is_multiline = value.boolean();
        } else if (key == "nests") {
            enclosure.nests = value.boolean();
        } else if (key == "character") {
            enclosure.is_character = value.boolean();
        } else if (key == "after") {
            enclosure.after = read_words(value);
        } else if (key == "prefixes") {
            enclosure.prefixes.clear();
            for (const auto& prefix : read_words(value)) {
                enclosure.prefixes.insert(to_lower(prefix));
            }
        } else if (key == "code") {
            const auto marks = split_words(value.text());
            if (marks.size() < 2) {
                value.fail("expected what begins the code and what ends it, such as '${ }'");
            }
            enclosure.code = checked_mark(marks.front(), value);
            enclosure.code_ends = {marks.begin() + 1, marks.end()};
        }
    }
}

void add_enclosures(const yaml::Node& list, bool are_comments, std::vector<Enclosure>& enclosures) {
    for (const auto& node : list.one_or_more()) {
        Enclosure shared{.is_comment = are_comments, .escape = are_comments ? "" : "\\"};
        if (node.is_map()) {
            read_enclosure_options(node, shared);
        }
        for (const auto& open : (node.is_map() ? node.at("open") : node).one_or_more()) {
            auto& enclosure = enclosures.emplace_back(shared);
            enclosure.open = checked_mark(open.text(), open);
            if (enclosure.open.starts_with(tag_placeholder) || enclosure.open.ends_with(tag_placeholder)) {
                open.fail("a {tag} needs something on both sides, such as '\"{tag}('");
            }
            if (!are_comments && enclosure.close.empty()) {
                enclosure.close = enclosure.open;
            }
        }
    }
}

} // namespace

std::vector<Pattern> read_patterns(const yaml::Node& list, Pattern::Purpose purpose) {
    std::vector<Pattern> patterns;
    for (const auto& node : list.one_or_more()) {
        try {
            patterns.emplace_back(node.text(), purpose);
        } catch (const std::invalid_argument& error) {
            node.fail(error.what());
        }
    }
    return patterns;
}

Words read_words(const yaml::Node& node) {
    const auto words = node.is_list() ? node.texts() : split_words(node.text());
    return {words.begin(), words.end()};
}

Syntax read_syntax(const yaml::Node& node) {
    node.allow_keys({"comments", "strings", "keywords", "operators", "name_characters", "digit_separators", "directive",
                     "continuation", "separators", "imports", "functions", "types", "entry_points", "main_guards",
                     "input", "filled_arrays"});
    const yaml::Node absent({});
    const auto at = [&](std::string_view key) -> const yaml::Node& {
        const auto* value = node.find(key);
        return value != nullptr ? *value : absent;
    };
    Syntax syntax{.keywords = read_words(at("keywords")),
                  .operators = read_words(at("operators")),
                  .name_characters = at("name_characters").text(),
                  .digit_separators = at("digit_separators").text(),
                  .directive = at("directive").text(),
                  .continuation = at("continuation").text(),
                  .separators = read_words(at("separators")),
                  .imports = read_patterns(at("imports"), Pattern::Purpose::import),
                  .functions = read_patterns(at("functions"), Pattern::Purpose::definition),
                  .types = read_patterns(at("types"), Pattern::Purpose::definition),
                  .entry_points = read_patterns(at("entry_points"), Pattern::Purpose::presence),
                  .main_guards = read_patterns(at("main_guards"), Pattern::Purpose::presence),
                  .input = read_patterns(at("input"), Pattern::Purpose::presence),
                  .filled_arrays = read_patterns(at("filled_arrays"), Pattern::Purpose::definition)};
    for (const auto& symbol : syntax.operators) {
        checked_mark(symbol, at("operators"));
    }
    add_enclosures(at("comments"), true, syntax.enclosures);
    add_enclosures(at("strings"), false, syntax.enclosures);
    std::ranges::stable_sort(syntax.enclosures, std::greater(), [](const Enclosure& one) { return one.open.size(); });
    return syntax;
}

} // namespace judge::source
