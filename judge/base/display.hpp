#pragma once

#include <string>
#include <string_view>

namespace judge {

// Valid UTF-8 that is safe in a terminal: controls other than line feed and tab, characters that reorder text, and
// stray bytes are spelled out, as in \x1b.
std::string printable(std::string_view text);

// Like printable, on one line.
std::string printable_line(std::string_view text);

// Like printable, and also spells out whatever looks like a space or like nothing, as in \t and \u00a0.
std::string spelled_out(std::string_view text);

// The first or last `limit` bytes or so, never cut inside a character.
std::string_view first_bytes(std::string_view text, size_t limit);
std::string_view last_bytes(std::string_view text, size_t limit);

// The start of a long text, with a note of how much is left out.
std::string excerpt(std::string_view text, size_t most_lines = 30, size_t most_bytes = 2000);

// One line of at most about `limit` bytes, in single quotes.
std::string in_quotes(std::string_view text, size_t limit = 60);

// As in_quotes, with all that is not ASCII spelled out.
std::string in_ascii_quotes(std::string_view text, size_t limit = 60);

// The columns that printable text takes in a terminal.
size_t display_width(std::string_view text);

} // namespace judge
