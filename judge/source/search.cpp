#include "judge/source/search.hpp"

#include <algorithm>
#include <array>

namespace judge::source {
namespace {

constexpr size_t most_module_tokens = 64;

// 0, 1 or 2 for one of the three, or else npos.
size_t bracket_index(const Token& token, std::string_view brackets) {
    return token.kind == Token::Kind::symbol && token.text.size() == 1 ? brackets.find(token.text)
                                                                       : std::string_view::npos;
}

} // namespace

Search::Search(const std::vector<Token>& tokens, const Syntax& syntax) : syntax_(syntax) {
    std::vector<size_t> open;
    std::array<size_t, 3> open_of_kind{};
    for (const auto& token : tokens) {
        if (token.kind == Token::Kind::comment) {
            continue;
        }
        // A closing bracket gives up on those that were left open inside it. One that closes nothing is passed over.
        const size_t closed = bracket_index(token, ")]}");
        for (bool seeking = closed != std::string_view::npos && open_of_kind[closed] > 0; seeking; open.pop_back()) {
            auto& opening = places_[open.back()];
            const size_t kind = bracket_index(*opening.token, "([{");
            --open_of_kind[kind];
            seeking = kind != closed;
            opening.partner = seeking ? 0 : places_.size();
        }
        places_.push_back({&token, open.size(), 0, open.empty() ? 0 : open.back()});
        if (const size_t kind = bracket_index(token, "([{"); kind != std::string_view::npos) {
            open.push_back(places_.size() - 1);
            ++open_of_kind[kind];
        }
    }
}

std::vector<Match> Search::find(const std::vector<Pattern>& patterns) const {
    std::vector<Match> matches;
    for (size_t start = 0, next = 0; start < places_.size(); start = std::max(next, start + 1)) {
        for (const auto& pattern : patterns) {
            Match match{places_[start].token, places_[start].depth};
            size_t at = start;
            size_t first_brackets = places_.size();
            const auto fits = [&](const Pattern::Step& step) {
                if (step.kind == Pattern::Step::Kind::brackets) {
                    first_brackets = std::min(first_brackets, at);
                }
                return take(step, at, match);
            };
            if (std::ranges::all_of(pattern.steps(), fits)) {
                matches.push_back(std::move(match));
                next = std::min(at, first_brackets);
                break;
            }
        }
    }
    return matches;
}

size_t Search::end_of_angles(size_t open) const {
    if (places_[open].token->text != "<") {
        return 0;
    }
    static const Words between{",", "::", ".", "*", "&", "?", "[", "]", "(", ")"};
    size_t unclosed = 0;
    for (size_t at = open; at < std::min(places_.size(), open + most_module_tokens); ++at) {
        const auto& token = *places_[at].token;
        const bool closes = token.text.find_first_not_of('>') == std::string_view::npos;
        if (places_[at].depth < places_[open].depth || (closes && token.text.size() > unclosed) ||
            (token.kind == Token::Kind::symbol && !closes && token.text != "<" && !between.contains(token.text))) {
            break;
        }
        unclosed = closes ? unclosed - token.text.size() : unclosed + (token.text == "<" ? 1 : 0);
        if (unclosed == 0) {
            return at;
        }
    }
    return 0;
}

bool Search::take(const Pattern::Step& step, size_t& at, Match& match) const {
    using Kind = Pattern::Step::Kind;
    if (at >= places_.size()) {
        return step.kind == Kind::line_end;
    }
    const auto [token, depth, partner, opening] = places_[at];
    switch (step.kind) {
    case Kind::word:
        ++at;
        return step.words.contains(token->text);
    case Kind::not_after:
        return at == 0 || !step.words.contains(places_[at - 1].token->text);
    case Kind::margin:
        return token->starts_line && token->column == 1 && depth == 0;
    case Kind::inside:
        return step.words.contains(depth == 0 ? "outer" : places_[opening].token->text);
    case Kind::line_end:
        return token->starts_line;
    case Kind::angles:
        at = end_of_angles(at) + 1;
        return at > 1;
    case Kind::any:
        ++at;
        return true;
    case Kind::brackets:
        at = partner + 1;
        return partner > 0 && step.words.contains(token->text);
    case Kind::name:
        match.name_at = at++;
        match.name = token;
        return token->kind == Token::Kind::name;
    case Kind::text:
        return token->kind == Token::Kind::text && !match.modules.emplace_back(places_[at++].token->content()).empty();
    case Kind::module:
        return token->kind != Token::Kind::text && !match.modules.emplace_back(take_module(at)).empty();
    case Kind::modules:
        match.modules = take_list(at);
        return true;
    case Kind::members:
        match.members = take_list(at);
        return true;
    case Kind::line:
        match.modules = take_line(at);
        return true;
    }
    return false;
}

// A string, or names with separators between and before them.
std::string Search::take_module(size_t& at) const {
    if (places_[at].token->kind == Token::Kind::text) {
        return std::string(places_[at++].token->content());
    }
    std::string module;
    size_t through_last_name = std::string::npos;
    for (const size_t end = std::min(places_.size(), at + most_module_tokens); at < end; ++at) {
        const auto& token = *places_[at].token;
        const bool is_name = token.kind == Token::Kind::name;
        if (is_name ? through_last_name == module.size() : !syntax_.separators.contains(token.text)) {
            break;
        }
        module += token.text;
        through_last_name = is_name ? module.size() : through_last_name;
    }
    return module.substr(0, through_last_name);
}

// Modules with commas between them, or in brackets also on lines of their own. Words that follow one, such as another
// name for it, are passed over.
std::vector<std::string> Search::take_list(size_t& at) const {
    const size_t close = places_[at].partner;
    const bool in_brackets = close > 0;
    std::vector<std::string> items;
    bool is_due = true;
    for (at += in_brackets ? 1 : 0; at < (in_brackets ? close : places_.size());) {
        const auto& token = *places_[at].token;
        const bool is_word = token.kind == Token::Kind::name || token.kind == Token::Kind::keyword;
        if (!in_brackets && !is_due && (token.starts_line || (!is_word && token.text != ","))) {
            break;
        }
        const size_t before = at;
        if (auto item = is_due || token.starts_line ? take_module(at) : ""; !item.empty()) {
            items.push_back(std::move(item));
        }
        is_due = token.text == ",";
        at = std::max(at, before + 1);
    }
    return items;
}

std::vector<std::string> Search::take_line(size_t& at) const {
    std::vector<std::string> items;
    for (; at < places_.size() && !places_[at].token->starts_line; ++at) {
        if (const auto& token = *places_[at].token;
            token.kind == Token::Kind::name || token.kind == Token::Kind::text) {
            items.emplace_back(token.content());
        }
    }
    return items;
}

} // namespace judge::source
