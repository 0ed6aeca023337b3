#pragma once

#include "judge/source/tokens.hpp"

namespace judge::source {

// One place where a pattern fits, with what stood for its placeholders.
struct Match {
    const Token* first = nullptr;
    // The brackets that are open around its first token.
    size_t depth = 0;
    // For the last {name}.
    const Token* name = nullptr;
    // For {module}, {modules}, {text} and {line}.
    std::vector<std::string> modules;
    std::vector<std::string> members;
    // The place of `name`.
    size_t name_at = 0;
};

// A program's tokens, without its comments and with its brackets paired, in which to look for patterns.
class Search {
public:
    // A token that is no comment.
    struct Place {
        const Token* token = nullptr;
        size_t depth = 0;
        // For an opening bracket that is closed: the place of its partner. Otherwise 0.
        size_t partner = 0;
        // The place of the innermost bracket that is open around it, if its depth is not 0.
        size_t opening = 0;
    };

    // Both must outlive it.
    Search(const std::vector<Token>& tokens, const Syntax& syntax);

    // At each place the first pattern that fits counts. Matches do not overlap, except that one may lie inside the
    // brackets of another.
    [[nodiscard]] std::vector<Match> find(const std::vector<Pattern>& patterns) const;

    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    // Where a type's arguments begin at this place, that of their last >. Otherwise 0.
    [[nodiscard]] size_t end_of_angles(size_t open) const;

private:
    // These move `at` past what they take.
    bool take(const Pattern::Step& step, size_t& at, Match& match) const;
    std::string take_module(size_t& at) const;
    std::vector<std::string> take_list(size_t& at) const;
    std::vector<std::string> take_line(size_t& at) const;

    std::vector<Place> places_;
    const Syntax& syntax_;
};

} // namespace judge::source
