#pragma once

#include "judge/source/routines.hpp"

// A program's statements as a tree, told from its tokens and brackets or its indentation.
namespace judge::source {

// The words that give a program its shape. docs/feedback-data.md describes them under `blocks`.
struct BlockSyntax {
    Words branches;
    Words loops;
    // They carry on the statement before them, as `else` does.
    Words sequels;
    // The other statements that have a body.
    Words enclosing;
    Words labels;
    Words functions;
    Words types;
    // Between a lambda's parameters and its body.
    Words arrows;
    Words returns;
    Words loop_jumps;
    Words other_jumps;
    // A statement that begins with one of these runs nothing.
    Words announcements;
    // The words of a declaration: types of numbers, the other types, what makes a variable a constant or a lasting one,
    // and the rest.
    Words number_types;
    Words other_types;
    Words fixed;
    Words modifiers;
    Words assignments;
    bool is_indented = false;
    bool is_typed = false;
    bool ends_with_line = false;
};

struct Block {
    // A `holder` is a statement with functions inside it, and `inert` is one that is best left as it is.
    enum class Kind { file, simple, label, inert, holder, branch, loop, enclosing, function, type };

    Kind kind = Kind::file;
    Extent extent;
    // Its first word, or a function's name.
    std::string_view word;
    // A condition, the head of a loop, or the parameters, without brackets around them.
    Extent heading;
    bool is_sequel = false;
    // Its children are statements that run in order.
    bool runs = false;
    // They stand in braces, or on lines of their own.
    bool is_enclosed = true;
    size_t parent = 0;
    // The function around it, or 0.
    size_t function = 0;
    std::vector<size_t> children;
};

// The file comes first, and each block before those inside it. Empty for a program that is nested too deeply.
std::vector<Block> read_blocks(const Search& search, const BlockSyntax& syntax);

// The parts of `extent` between the separators that stand in no bracket of its own.
std::vector<Extent> split_at(const Search& search, Extent extent, const Words& separators);

} // namespace judge::source
