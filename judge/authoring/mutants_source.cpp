#include "judge/authoring/mutants_source.hpp"

#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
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

std::vector<std::string> other_numbers(std::string_view text, const source::Syntax& syntax) {
    std::string digits(text.substr(0, text.find_last_of("0123456789.") + 1));
    const std::string suffix(text.substr(digits.size()));
    std::erase_if(digits, [&](char c) { return syntax.digit_separators.find(c) != std::string::npos; });
    const bool names_a_base = digits == "0" && to_lower(suffix).starts_with('x');
    if (const auto whole = parse_integer(digits); whole && *whole < INT64_MAX && !names_a_base) {
        std::vector others{std::to_string(*whole + 1) + suffix};
        if (*whole > 0) {
            others.push_back(std::to_string(*whole - 1) + suffix);
        }
        return others;
    }
    // One step in the last decimal.
    if (contains(digits, ".") && is_digit(digits.back()) && digits.find_first_of("eExX") == std::string::npos) {
        digits.back() = static_cast<char>(digits.back() == '9' ? '8' : digits.back() + 1);
        return {digits + suffix};
    }
    return {};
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
            others = other_numbers(token.text, language.traits().syntax);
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
