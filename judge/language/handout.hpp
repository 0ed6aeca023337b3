#pragma once

#include "judge/language/language.hpp"

namespace judge {

// What a statement tells students of a problem's files, its build and its rules.
struct Handout {
    struct File {
        std::string name;
        // "" for a file that serves every language.
        std::string language;
        bool is_starter = false;
        // It points into the problem.
        std::string_view content;

        // "list.h (provided, C)".
        [[nodiscard]] std::string heading() const;
        // As UTF-8; nothing for a file that is not text.
        [[nodiscard]] std::optional<std::string> text() const;
    };

    std::vector<File> files;
    // Labels with their values, such as "C flags" and "-Wall".
    std::vector<std::pair<std::string, std::string>> build;
    // One sentence each.
    std::vector<std::string> rules;
};

Handout handout_of(const Problem& problem, const Languages& languages);

// The file that an editor begins with, and under whose name the typed code is handed in.
SourceFile editor_file(const Problem& problem, const Language& language, const Languages& languages,
                       std::string generated_starter);

} // namespace judge
