#pragma once

#include "judge/language/language.hpp"
#include "judge/source/blocks.hpp"

// What a language's probes.yaml says; docs/feedback-data.md describes it.
namespace judge {

// A sort of small change, and what a student is told to look at. The earlier sorts are tried first.
struct ChangeSort {
    std::string_view name;
    std::string_view hint;
};
const std::vector<ChangeSort>& change_sorts();
size_t change_sort(std::string_view name);

struct ChangeRule {
    enum class Target {
        token,
        test_token,
        text,
        number,
        variable,
        condition,
        result,
        expression,
        ending,
        loop_edge,
        round_end
    };

    size_t sort = 0;
    Target target = Target::token;
    // A run of tokens, or a part of a string.
    std::vector<std::string> from;
    // They may hold $code, $variable and $literal.
    std::vector<std::string> to;
};

struct ProbeRules {
    // Code that runs one of several versions: `open`, then `each` for every changed one, then `close` for the original.
    struct Choice {
        std::string open;
        std::string each;
        std::string close;
    };

    // Joins the program's files.
    SourceFile library;
    // Stands before the first statement of a file that has none of the words of `first`.
    std::string header;
    source::Words first;
    // For the compiler and its precompiled headers, and for the compiler alone.
    Command flags;
    Command compile_flags;

    // By the kind of place: statement, condition, value and effect.
    std::map<std::string, Choice, std::less<>> choices;
    // By their keys: nothing, no_value, watch, gives, print_begins, print_ends, unset and fill.
    std::map<std::string, std::string, std::less<>> snippets;

    source::BlockSyntax blocks;
    // A statement with one of these words prints, and what follows one of `readers` is read into.
    source::Words printers;
    source::Words readers;
    // Functions that give a number, whatever they are given.
    source::Words counts;
    // Where the probes catch the other faults: what only the sanitizers can check.
    std::optional<std::vector<source::Pattern>> unchecked;
    // What may lack a value without the probes seeing it, and the arguments that make the memory checker look for that.
    std::vector<source::Pattern> unfilled;
    std::map<std::string, std::string, std::less<>> checker_arguments;
    std::vector<std::string> checker_signs;
    // The compiler refuses code that is never reached, and variables that may have no value.
    bool checks_flow = false;
    // Whether a change that passes is compiled by itself and tested again.
    bool rebuilds = true;
    size_t most_runs = 0;
    size_t least_steps = 0;
    std::vector<ChangeRule> changes;

    // "" for one that the language does not have.
    [[nodiscard]] std::string_view snippet(std::string_view key) const;
};

// Read once, when they are first needed. Null for a language that cannot be probed. Throws InputError.
const ProbeRules* probe_rules(const Language& language);

} // namespace judge
