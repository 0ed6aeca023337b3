#pragma once

#include "judge/source/pattern.hpp"

namespace judge::yaml {
class Node;
}

namespace judge::source {

// One way to write a comment or a string.
struct Enclosure {
    bool is_comment = false;
    // Both may hold a {tag}, which the writer chooses. With no `close`, it ends with its line.
    std::string open;
    std::string close;
    // Hides the character after it.
    std::string escape;
    bool is_multiline = false;
    bool nests = false;
    // It holds one character or one escape; otherwise its opening is a mere symbol.
    bool is_character = false;
    // In lower case. One of them stands right before the opening.
    Words prefixes{""};
    // If there are any, it opens only after one of these tokens.
    Words after;
    // What begins code inside it, and the symbols that end that code.
    std::string code;
    Words code_ends;
};

// What it takes to read a language's programs. docs/language-data.md describes it under `syntax`.
struct Syntax {
    // The longest opening comes first.
    std::vector<Enclosure> enclosures;
    Words keywords;
    // The symbols of several characters, and the words that count as symbols.
    Words operators;
    // Besides letters, digits and the underscore.
    std::string name_characters;
    std::string digit_separators;
    // As the first token of a line, it makes that line one for a preprocessor.
    std::string directive;
    // At the end of a line, it joins the next one to it.
    std::string continuation;
    // The symbols between the parts of a module's name.
    Words separators;

    std::vector<Pattern> imports;
    std::vector<Pattern> functions;
    std::vector<Pattern> types;
    std::vector<Pattern> entry_points;
    std::vector<Pattern> main_guards;
    std::vector<Pattern> input;
    std::vector<Pattern> filled_arrays;
};

constexpr std::string_view tag_placeholder = "{tag}";
// Of an operator, an opening, a closing or a tag, which keeps the work for each character of a program constant.
constexpr size_t longest_mark = 24;

// Throws InputError.
Syntax read_syntax(const yaml::Node& node);

// One pattern, or a list of them. Throws InputError.
std::vector<Pattern> read_patterns(const yaml::Node& list, Pattern::Purpose purpose);

// The words of a text, or the items of a list.
Words read_words(const yaml::Node& node);

} // namespace judge::source
