#pragma once

#include "judge/source/syntax.hpp"

#include <cstdint>

namespace judge::source {

// The smallest part of a program that has a meaning.
struct Token {
    // A string with code inside is a `text` before that code, the code's own tokens, and a `text` after it.
    enum class Kind : uint8_t { name, keyword, number, text, symbol, comment };

    // Points into the program.
    std::string_view text;
    // From 1. Columns count bytes.
    uint32_t line = 1;
    uint32_t column = 1;
    Kind kind = Kind::symbol;
    // Only comments stand before it on its line, and that line continues no other.
    bool starts_line = false;
    bool in_directive = false;
    // The lengths of the marks around a comment or a string. One that is never closed has no closing.
    uint8_t opening = 0;
    uint8_t closing = 0;

    // Without those marks. Escapes stay as they were written.
    [[nodiscard]] std::string_view content() const { return text.substr(opening, text.size() - opening - closing); }
};

// Any bytes will do, and take linear time. Every byte is in one token, except white space and line continuations.
std::vector<Token> read_tokens(std::string_view program, const Syntax& syntax);

} // namespace judge::source
