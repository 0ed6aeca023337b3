#pragma once

#include "judge/language/language.hpp"

namespace judge {

// A framework for unit tests, as its framework.yaml defines it; docs/frameworks.md describes each key.
struct Framework {
    std::string id;
    // Its language, with the framework's name, tools and support files. Its recipe compiles a solution by itself, and
    // runs the tests.
    Language variant;
    // The other steps of a build. Each may be absent.
    std::optional<Language::Recipe> compile_tests;
    std::optional<Language::Recipe> link;
    std::optional<Language::Recipe> check;
    // Whether one `link` can build a suite's visible part too, beside the whole.
    bool links_both = false;
    bool takes_libraries = false;
    // What a process gets besides the time of one test.
    std::chrono::milliseconds start_up{};

    // Texts that show a file to be written for it, to hold tests, and to give them weights.
    std::vector<std::string> signs;
    std::vector<std::string> test_signs;
    std::vector<std::string> weight_signs;
    // Patterns on names: of a student's files that would steer it, and of copies of the framework itself.
    std::vector<std::string> ignored;
    std::vector<std::string> bundled;
    // What a suite may import that is no part of a solution.
    source::Words known_modules;
    // Where a compiler names what a solution lacks, and the words there that give nothing of a test away.
    std::vector<Surroundings> missing;
    source::Words plain_words;

    // The suite's first test passes, and its second fails.
    SourceFile sample_solution;
    SourceFile sample_suite;

    [[nodiscard]] bool is_code(std::string_view name) const;
    [[nodiscard]] bool is_source(std::string_view name) const { return has_extension(name, variant.extensions); }
    [[nodiscard]] bool is_bundled(std::string_view name) const;
    [[nodiscard]] bool ignores(std::string_view name) const;
};

// The built-in ones, and the user's, which replace those of their id.
std::vector<Framework> load_frameworks(const Languages& languages);

// The one that these files are written for, or null.
const Framework* framework_for(const std::vector<SourceFile>& files, const Languages& languages);
// Null for a problem of another kind. Throws InputError for a name that is unknown, or files that do not tell.
const Framework* framework_of(const Problem& problem, const Languages& languages);

// Only * and ? have a meaning in the pattern.
bool fits_pattern(std::string_view text, std::string_view pattern);
bool contains_any(std::string_view text, const std::vector<std::string>& parts);

} // namespace judge
