#pragma once

#include "judge/source/words.hpp"

#include <map>

namespace judge::yaml {
class Node;
}

namespace judge::source {

// What it takes to cut a program into statements, and to write those alike that mean the same. docs/language-data.md
// describes it under `similarity`.
struct StatementSyntax {
    // Languages of one family are compared with each other. "" stands for the language alone.
    std::string family;
    // A statement that begins with one of these words is left out, as an import is.
    Words preamble;
    // Words that can come and go without a change to what a program does.
    Words ignored;
    // Besides the semicolon and the braces: what ends a statement outside round and square brackets.
    Words ends;
    // A statement may end with its line.
    bool ends_with_line = true;
    // The round brackets after one of these words end a statement.
    Words conditions;
    Words loops;
    // What gives the numbers of a counting loop, as in "for i in range(n)".
    Words ranges;
    // A word, and another that it counts as.
    std::map<std::string, std::string, std::less<>> same;
};

// Throws InputError.
StatementSyntax read_statement_syntax(const yaml::Node& node);

} // namespace judge::source
