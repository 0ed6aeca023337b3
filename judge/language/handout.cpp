#include "judge/language/handout.hpp"

#include "judge/base/encoding.hpp"
#include "judge/language/given_files.hpp"
#include "judge/language/suite_layout.hpp"
#include "judge/problem/problem.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {

std::string Handout::File::heading() const {
    return fmt::format("{} ({}{}{})", name, is_starter ? "starter" : "provided", language.empty() ? "" : ", ",
                       language);
}

std::optional<std::string> Handout::File::text() const {
    auto decoded = decode_text(content);
    return decoded.find('\0') == std::string::npos ? std::optional(std::move(decoded)) : std::nullopt;
}

Handout handout_of(const Problem& problem, const Languages& languages) {
    Handout handout;
    // A contest does not hand its included files to the teams.
    if (problem.is_from_contest) {
        return handout;
    }
    const auto name_of_language = [&](const std::string& key) {
        const auto* language = languages.find(key);
        return language != nullptr ? language->name : "";
    };
    for (const auto* lists : {&problem.provided, &problem.starter}) {
        for (const auto& [key, files] : *lists) {
            for (const auto& file : files) {
                handout.files.push_back({file.name, name_of_language(key), lists == &problem.starter, file.content});
            }
        }
    }
    if (const auto suite = suite_layout(problem, languages)) {
        handout.build.emplace_back("Tested with", suite->framework->variant.name);
        if (!suite->solution_files.empty()) {
            handout.build.emplace_back("Hand in", join(suite->solution_files, ", "));
        }
    }
    if (!problem.build.make.empty()) {
        handout.build.emplace_back("Built with", "make, as the program " + problem.build.make);
    }
    for (const auto& [key, flags] : problem.build.flags) {
        const auto name = name_of_language(key);
        handout.build.emplace_back(name.empty() ? "Flags" : name + " flags", join(flags, " "));
    }
    std::ranges::transform(problem.rules, std::back_inserter(handout.rules), rule_sentence);
    for (const auto& group : problem.groups) {
        for (const auto& rule : group.rules) {
            handout.rules.push_back(
                fmt::format("{} This is a test of the group '{}'.", rule_sentence(rule), group.name));
        }
    }
    return handout;
}

SourceFile editor_file(const Problem& problem, const Language& language, const Languages& languages,
                       std::string generated_starter) {
    const auto starter = files_for_language(problem.starter, language, languages);
    for (const auto* extensions : {&language.extensions, &language.headers}) {
        for (const auto& [name, content] : starter) {
            if (has_extension(name, *extensions)) {
                return {name, decode_text(content)};
            }
        }
    }
    return {language.traits().editor.file_stem + language.extensions.front(), std::move(generated_starter)};
}

} // namespace judge
