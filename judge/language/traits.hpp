#pragma once

#include "judge/language/faults.hpp"
#include "judge/source/statement_syntax.hpp"
#include "judge/source/syntax.hpp"
#include "judge/source/usage_syntax.hpp"

#include <map>

namespace judge {

namespace yaml {
class Node;
}

// How the files of one program hang together.
struct FileRules {
    enum class Parts {
        // One script is started, and it imports the others.
        imported,
        // All are compiled and linked, and they include each other's headers.
        included,
        // All are compiled, and a file uses another by a name that the other defines.
        named,
        unknown
    };

    Parts parts = Parts::unknown;
    // The stem of the file that stands for its folder, and of one that is the main file whatever else there is.
    std::string package;
    std::string main;
    // The system's headers, besides those that can be precompiled.
    source::Words standard_headers;
};

// How the site's editor, CodeMirror, treats the language.
struct EditorSettings {
    // "" for plain text.
    std::string mode;
    // They define the mode, and lie in CodeMirror's folder.
    std::vector<std::string> scripts;
    size_t indent = 4;
    // Typed code is handed in under this name, with the language's first extension.
    std::string file_stem = "solution";
    // It is chosen for somebody who has submitted nothing yet.
    bool is_first_choice = false;
};

// The code that a student of a function problem begins with.
struct Starter {
    // By the judge's name for a type. A % stands for its arguments.
    using Spellings = std::map<std::string, std::string, std::less<>>;

    // A Mustache template; "" for no starter.
    std::string text;
    Spellings types;
    // These come first inside another type.
    Spellings inner_types;
    // If set, a tuple has one argument: the type of all its items, or this where they differ.
    std::string mixed;
    // What students of this language are shown for None, True and False.
    Spellings constants;
};

// The small changes that `verify --mutants` makes to a reference.
struct MutationRules {
    struct Swap {
        // A run of tokens.
        std::vector<std::string> from;
        std::string to;
    };

    // The longest comes first.
    std::vector<Swap> swaps;
    // A symbol after one of these words has no left operand.
    source::Words not_operands;
    // The brackets around a type's arguments, and then the other symbols that may stand between them.
    std::vector<std::string> type_arguments;
};

// What it takes to build under a problem's own flags, and with its files.
struct BuildSigns {
    // It compiles without a warning under any flags that make sense.
    std::string empty_program;
    // In a compiler's messages: for a file or a definition that is not there, and for a name that is not declared.
    std::vector<std::string> missing;
    std::vector<std::string> undeclared;
    std::string second_main;
    std::string warning_as_error;
    // These undo the language's own flags, as far as those give warnings that the problem's alone would not.
    std::vector<std::string> plain_flags;
    // The beginnings of flags that shortcuts can take, that are not for a wrapper, and that are for the linker.
    source::Words shortcut_flags;
    source::Words source_flags;
    source::Words linker_flags;
};

// What a language file says besides how to build and run. docs/language-data.md describes each key.
struct LanguageTraits {
    source::Syntax syntax;
    FileRules files;
    FaultSigns faults;
    EditorSettings editor;
    Starter starter;
    MutationRules mutants;
    BuildSigns builds;
    source::UsageSyntax usage;
    source::StatementSyntax similarity;
};

// For a language that has no file.
const LanguageTraits& no_traits();

// These throw InputError.
FileRules read_file_rules(const yaml::Node& block);
EditorSettings read_editor_settings(const yaml::Node& block);
MutationRules read_mutation_rules(const yaml::Node& block);
BuildSigns read_build_signs(const yaml::Node& block);
Starter read_starter(const yaml::Node& block);

} // namespace judge
