#pragma once

#include "judge/source/tokens.hpp"

namespace judge::source {

// A module or a file that a program asks for.
struct Import {
    // As it is written, without quotes: "os.path", "lib/list.h".
    std::string module;
    // What is taken from it by name.
    std::vector<std::string> members;
    uint32_t line = 0;
};

// A function or a type that a program defines.
struct Definition {
    std::string name;
    uint32_t line = 0;
    // The brackets that are open around it.
    size_t depth = 0;
};

// What a file says of itself, in the order in which it says so.
struct Outline {
    std::vector<Import> imports;
    std::vector<Definition> functions;
    std::vector<Definition> types;
    // It does something when it is started, besides defining things.
    bool has_entry_point = false;
    // It tells being started from being imported.
    bool has_main_guard = false;
    bool reads_input = false;
    // It does so only below its main guard, and so not when it is imported.
    bool reads_only_when_started = false;
};

// Finds the syntax's patterns among the tokens, in linear time. The program need not compile.
Outline read_outline(const std::vector<Token>& tokens, const Syntax& syntax);

} // namespace judge::source
