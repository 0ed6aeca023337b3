#pragma once

#include "judge/source/syntax.hpp"

#include <map>

namespace judge::source {

// What it takes to tell which functions, modules and constructs a program uses. docs/language-data.md describes it
// under `usage`.
struct UsageSyntax {
    // How to find variables that outlive every call. A language without `unless` has none, or has patterns for them.
    struct Globals {
        // A declaration with one of these words is global wherever it stands. Without any, those outside brackets are.
        Words marks;
        Words unless;
        // The braces after one of these words do not make a declaration local.
        Words blocks;
        // The name after one of these words is a type's.
        Words tags;
    };

    std::vector<Pattern> calls;
    // Where a function may be handed on, to be called by another.
    std::vector<Pattern> references;
    // They look like calls, but are none.
    std::vector<Pattern> declarations;
    // Besides the syntax's functions and types.
    std::vector<Pattern> functions;
    std::vector<Pattern> types;
    // Functions that are methods though they stand in no type.
    std::vector<Pattern> methods;
    // The first token gets the {name} as another name.
    std::vector<Pattern> aliases;
    // Variables that hold one of the library's containers.
    std::vector<Pattern> library_objects;
    // Imports of all that a module has.
    std::vector<Pattern> open_imports;
    std::map<std::string, std::vector<Pattern>, std::less<>> constructs;

    // The symbols between an object and its method, and between a namespace and its function.
    Words members;
    Words scopes;
    // Before such a symbol: the object itself, and what is never the program's own.
    Words selves;
    Words outsiders;
    Words static_marks;
    // Names of methods that the library's objects have too.
    Words library_methods;
    // Constructs of which each file needs one.
    Words unavoidable;
    // Modules that hold all standard ones, and other names of modules.
    Words all_modules;
    Words module_prefixes;
    std::map<std::string, std::string, std::less<>> same_modules;
    Globals globals;

    // A body is the lines that are indented further, and is not in braces.
    bool is_indented = false;
    // Functions have a result type and overloads, and a method calls another by its name alone.
    bool is_typed = false;
};

// Throws InputError.
UsageSyntax read_usage_syntax(const yaml::Node& node);

} // namespace judge::source
