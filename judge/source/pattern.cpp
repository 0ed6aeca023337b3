#include "judge/source/pattern.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace judge::source {
namespace {

using StepKind = Pattern::Step::Kind;

// "a|b" is either word, but "||" is a symbol.
Words alternatives_in(std::string_view word) {
    const auto parts = split(word, '|');
    return std::ranges::count(parts, "") > 0 ? Words{std::string(word)} : Words(parts.begin(), parts.end());
}

Pattern::Step read_step(std::string_view word, bool is_first) {
    constexpr std::array<std::pair<std::string_view, StepKind>, 7> placeholders{{{"{any}", StepKind::any},
                                                                                 {"{name}", StepKind::name},
                                                                                 {"{text}", StepKind::text},
                                                                                 {"{module}", StepKind::module},
                                                                                 {"{modules}", StepKind::modules},
                                                                                 {"{members}", StepKind::members},
                                                                                 {"{line}", StepKind::line}}};
    for (const auto& [placeholder, kind] : placeholders) {
        if (word == placeholder) {
            return {kind};
        }
    }
    if (word == "{end}" || word == "<...>") {
        return {word == "{end}" ? StepKind::line_end : StepKind::angles};
    }
    if (is_first && (word == "@outer" || word.starts_with("@(") || word.starts_with("@[") || word.starts_with("@{"))) {
        return {StepKind::inside, alternatives_in(word.substr(1))};
    }
    if (word == "(...)" || word == "[...]" || word == "{...}") {
        return {StepKind::brackets, {std::string(word.substr(0, 1))}};
    }
    if (word.size() > 2 && word.starts_with('{') && is_name_character(word[1])) {
        throw std::invalid_argument(
            "unknown placeholder " + in_quotes(word) +
            "; there are {name}, {text}, {module}, {modules}, {members}, {line}, {end} and {any}");
    }
    if (is_first && word == "^") {
        return {StepKind::margin};
    }
    if (is_first && word.size() > 1 && word.starts_with('!')) {
        return {StepKind::not_after, alternatives_in(word.substr(1))};
    }
    return {StepKind::word, alternatives_in(word)};
}

} // namespace

Pattern::Pattern(std::string_view text, Purpose purpose) {
    for (const auto& word : split_words(text)) {
        if (!steps_.empty() && steps_.back().kind >= StepKind::modules) {
            throw std::invalid_argument("nothing can follow {modules}, {members} or {line} in a pattern");
        }
        steps_.push_back(read_step(word, steps_.empty()));
    }
    const auto has = [&](StepKind kind) { return std::ranges::count(steps_, kind, &Step::kind) > 0; };
    if (std::ranges::all_of(steps_, [](const Step& step) {
            return step.kind >= StepKind::not_after && step.kind <= StepKind::line_end;
        })) {
        throw std::invalid_argument("a pattern needs at least one token");
    }
    if (purpose == Purpose::definition && !has(StepKind::name)) {
        throw std::invalid_argument("this pattern needs a {name}, which stands for the name that is defined");
    }
    if (purpose == Purpose::import &&
        std::ranges::none_of(std::array{StepKind::text, StepKind::module, StepKind::modules, StepKind::line}, has)) {
        throw std::invalid_argument("this pattern needs a {module}, {modules}, {text} or {line} for what is imported");
    }
}

} // namespace judge::source
