#pragma once

#include "judge/problem/instructor_build.hpp"

#include <memory>

namespace judge {

class Languages;
struct Problem;
struct SuiteLayout;

// What a problem says about the files that answer it.
struct Asked {
    // With `anything`, the files are known to be one program, such as an author's, and none is given up.
    enum class Kind { anything, program, functions };

    // The problem's id: a file of this name is preferred.
    std::string name;
    Kind kind = Kind::program;
    // For each function or class, the names that pass.
    std::vector<std::vector<std::string>> functions;
    // The ids of the languages that win a shared extension.
    std::vector<std::string> languages;
    // A program that reads nothing cannot be right.
    bool has_input = false;
    // As the problem has them.
    ByLanguage<SourceFile> provided;
    ByLanguage<SourceFile> starter;
    std::string make;
    // Set where `anything` stands for `functions`.
    bool is_called_by_driver = false;
    // Set where a suite calls the code, and so decides which files are needed.
    std::shared_ptr<const SuiteLayout> suite;

    [[nodiscard]] bool wants_functions() const { return kind == Kind::functions || is_called_by_driver; }
};

Asked asked_by(const Problem& problem, const Languages& languages);

// For files that are known to be one solution, such as the reference.
Asked as_one_program(Asked asked);

} // namespace judge
