#include "judge/source/global_variables.hpp"

#include <algorithm>

namespace judge::source {
namespace {

// What has been seen of the declaration that is being read.
struct Declaration {
    size_t words = 0;
    bool is_marked = false;
    bool is_settled = false;
    bool has_parameters = false;
    bool opens_block = false;
};

// Whether the name at a place is a variable's: after any sizes it gets a value, or the declaration ends.
bool names_variable(const std::vector<Search::Place>& places, size_t name) {
    size_t at = name + 1;
    while (at < places.size() && places[at].token->text == "[" && places[at].partner > 0) {
        at = places[at].partner + 1;
    }
    if (at >= places.size()) {
        return false;
    }
    const auto next = places[at].token->text;
    const bool is_constructed =
        (next == "(" || next == "{") && at + 1 < places.size() && places[at + 1].token->kind == Token::Kind::number;
    return next == "=" || next == ";" || is_constructed;
}

} // namespace

std::vector<uint32_t> find_global_variables(const Search& search, const UsageSyntax::Globals& rules) {
    const auto& places = search.places();
    std::vector<uint32_t> lines;
    Declaration seen;
    for (size_t at = 0; at < places.size() && !rules.unless.empty(); ++at) {
        const auto& token = *places[at].token;
        if (token.in_directive) {
            continue;
        }
        const bool is_entered = token.text == "{" && (seen.opens_block || !rules.marks.empty());
        if (is_entered || token.text == ";" || token.text == "}") {
            seen = {};
            continue;
        }
        // "struct Node;" only announces a type.
        const bool has_type = seen.words > 1 || (seen.words == 1 && !rules.tags.contains(places[at - 1].token->text));
        if (token.kind == Token::Kind::name && has_type && !seen.is_settled && !seen.has_parameters &&
            (seen.is_marked || rules.marks.empty()) && names_variable(places, at)) {
            lines.push_back(token.line);
            seen.is_settled = true;
        }
        ++seen.words;
        seen.is_marked = seen.is_marked || rules.marks.contains(token.text);
        seen.is_settled = seen.is_settled || rules.unless.contains(token.text);
        seen.has_parameters = seen.has_parameters || token.text == "(";
        seen.opens_block = seen.opens_block || rules.blocks.contains(token.text);
        at = std::max({at, places[at].partner, search.end_of_angles(at)});
        if (token.text == "{" && seen.has_parameters) {
            seen = {};
        }
    }
    return lines;
}

} // namespace judge::source
