#include "judge/authoring/mutants_source.hpp"

#include "judge/base/text.hpp"
#include "judge/source/numbers.hpp"
#include "judge/source/tokens.hpp"

#include <algorithm>
#include <span>

namespace judge {
namespace {

using source::Token;
using TokenSpan = std::span<const Token>;

// How many tokens a type's arguments take, with their brackets; 0 if the first is a comparison or no bracket at all.
size_t length_of_type_arguments(TokenSpan tokens, const std::vector<std::string>& symbols) {
    constexpr size_t longest = 200;
    if (symbols.empty() || tokens[0].text != symbols[0]) {
        return 0;
    }
    ptrdiff_t depth = 0;
    for (size_t at = 0; at < std::min(tokens.size(), longest) && tokens[at].line == tokens[0].line; ++at) {
        const auto text = tokens[at].text;
        if (tokens[at].kind != Token::Kind::symbol) {
            continue;
        }
        if (std::ranges::count(symbols, text) == 0) {
            break;
        }
        depth += std::ranges::count(text, symbols[0][0]) - std::ranges::count(text, symbols[1][0]);
        if (depth <= 0) {
            return at + 1;
        }
    }
    return 0;
}

bool ends_an_operand(const Token& token, const MutationRules& rules) {
    return token.kind == Token::Kind::symbol ? token.text == ")" || token.text == "]"
                                             : !rules.not_operands.contains(token.text);
}

// A word gets a letter more. Strings in three quotes are mostly documentation.
std::vector<std::string> other_texts(const Token& token) {
    const auto content = token.content();
    if (token.closing == 0 || token.closing >= 3 || content.size() < 2 || !is_name_character(content.back()) ||
        content[content.size() - 2] == '\\') {
        return {};
    }
    return {std::string(token.text).insert(token.opening + content.size(), "x")};
}

const MutationRules::Swap* swap_for(TokenSpan tokens, const MutationRules& rules) {
    const auto found = std::ranges::find_if(rules.swaps, [&](const MutationRules::Swap& swap) {
        return std::ranges::equal(swap.from, tokens.first(std::min(tokens.size(), swap.from.size())), {}, {},
                                  &Token::text);
    });
    return found == rules.swaps.end() ? nullptr : &*found;
}

} // namespace

std::vector<Mutation> mutations_of(std::string_view program, const Language& language) {
    const auto& rules = language.traits().mutants;
    auto tokens = source::read_tokens(program, language.traits().syntax);
    std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::comment || token.in_directive; });
    std::vector<Mutation> mutations;
    for (size_t at = 0, type_ends = 0; at < tokens.size(); ++at) {
        const auto rest = TokenSpan(tokens).subspan(at);
        const auto& token = rest.front();
        type_ends = at < type_ends ? type_ends : at + length_of_type_arguments(rest, rules.type_arguments);
        if (token.kind == Token::Kind::symbol &&
            (at < type_ends || at == 0 || !ends_an_operand(tokens[at - 1], rules))) {
            continue;
        }
        std::vector<std::string> others;
        if (token.kind == Token::Kind::number) {
            others = source::neighbouring_numbers(token.text, language.traits().syntax);
        } else if (token.kind == Token::Kind::text) {
            others = other_texts(token);
        } else if (const auto* swap = swap_for(rest, rules)) {
            others = {swap->to};
            at += swap->from.size() - 1;
        }
        for (auto& other : others) {
            mutations.push_back({static_cast<size_t>(token.text.data() - program.data()), token.line, token.column,
                                 std::string(token.text.begin(), tokens[at].text.end()), std::move(other)});
        }
    }
    return mutations;
}

std::string mutated(std::string content, const Mutation& mutation) {
    content.replace(mutation.offset, mutation.from.size(), mutation.to);
    return content;
}

} // namespace judge
