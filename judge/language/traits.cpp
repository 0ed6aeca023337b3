#include "judge/language/traits.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/yaml.hpp"
#include "judge/source/syntax.hpp"

#include <algorithm>

namespace judge {
namespace {

MutationRules::Swap read_swap(std::string_view text, const yaml::Node& node) {
    auto words = source::split_words(text);
    if (words.size() < 3 || words[words.size() - 2] != "to") {
        node.fail("expected swaps such as '< to <=', with commas between them; found " + in_quotes(trim(text)));
    }
    auto to = std::move(words.back());
    words.resize(words.size() - 2);
    return {std::move(words), std::move(to)};
}

} // namespace

const LanguageTraits& no_traits() {
    static const LanguageTraits none;
    return none;
}

FileRules read_file_rules(const yaml::Node& block) {
    block.allow_keys({"parts", "package", "main", "standard_headers"});
    FileRules rules;
    for (const auto& [key, where, value] : block.entries()) {
        if (key == "parts") {
            rules.parts = static_cast<FileRules::Parts>(value.choice({"imported", "included", "named"}));
        } else if (key == "standard_headers") {
            rules.standard_headers = source::read_words(value);
        } else {
            (key == "package" ? rules.package : rules.main) = value.text();
        }
    }
    return rules;
}

EditorSettings read_editor_settings(const yaml::Node& block) {
    constexpr int64_t widest_indent = 16;
    block.allow_keys({"mode", "scripts", "indent", "file_stem", "first_choice"});
    EditorSettings editor;
    for (const auto& [key, where, value] : block.entries()) {
        if (key == "scripts") {
            editor.scripts = value.texts();
            // Whatever is named here is served to anybody.
            for (const auto& script : editor.scripts) {
                if (script.starts_with('/') || contains(script, "..") || !script.ends_with(".js")) {
                    value.fail("expected a script inside CodeMirror's folder, as mode/NAME/NAME.js; found " +
                               in_quotes(script));
                }
            }
        } else if (key == "indent") {
            if (value.integer() < 1 || value.integer() > widest_indent) {
                value.fail("expected 1 to " + count_of(widest_indent, "space"));
            }
            editor.indent = static_cast<size_t>(value.integer());
        } else if (key == "first_choice") {
            editor.is_first_choice = value.boolean();
        } else {
            (key == "mode" ? editor.mode : editor.file_stem) = value.text();
        }
    }
    return editor;
}

BuildSigns read_build_signs(const yaml::Node& block) {
    block.allow_keys({"empty_program", "missing", "undeclared", "second_main", "warning_as_error", "plain_flags",
                      "shortcut_flags", "source_flags", "linker_flags"});
    BuildSigns signs;
    for (const auto& [key, where, value] : block.entries()) {
        if (key == "missing" || key == "undeclared" || key == "plain_flags") {
            (key == "missing"      ? signs.missing
             : key == "undeclared" ? signs.undeclared
                                   : signs.plain_flags) = value.texts();
        } else if (key.ends_with("_flags")) {
            (key == "shortcut_flags" ? signs.shortcut_flags
             : key == "source_flags" ? signs.source_flags
                                     : signs.linker_flags) = source::read_words(value);
        } else {
            (key == "empty_program" ? signs.empty_program
             : key == "second_main" ? signs.second_main
                                    : signs.warning_as_error) = value.text();
        }
    }
    return signs;
}

MutationRules read_mutation_rules(const yaml::Node& block) {
    block.allow_keys({"swaps", "not_operands", "type_arguments"});
    MutationRules rules;
    for (const auto& [key, where, value] : block.entries()) {
        if (key == "not_operands") {
            rules.not_operands = source::read_words(value);
        } else if (key == "type_arguments") {
            rules.type_arguments = source::split_words(value.text());
            if (rules.type_arguments.size() == 1) {
                value.fail("expected an opening and a closing bracket, and then any other symbols");
            }
        } else if (!value.text().empty()) {
            for (const auto swap : split(value.text(), ',')) {
                rules.swaps.push_back(read_swap(swap, value));
            }
        }
    }
    std::ranges::stable_sort(rules.swaps, std::greater(), [](const auto& swap) { return swap.from.size(); });
    return rules;
}

} // namespace judge
