#pragma once

#include "judge/language/framework.hpp"

namespace judge {

// What a folder with a suite and a solution holds, under the names that the files get in a problem.
struct SuiteFolder {
    const Framework* framework = nullptr;
    // The files of tests, and those together with their helpers and data.
    std::vector<std::string> visible_tests;
    std::vector<std::string> hidden_tests;
    std::vector<SourceFile> suite;
    std::vector<SourceFile> solution;
    std::vector<SourceFile> starter;
    std::vector<SourceFile> provided;
    std::vector<SourceFile> libraries;
    std::string statement;
};

// Goes by the names that people and their tools give to such files. Throws InputError if it finds no suite or no
// solution.
SuiteFolder read_suite_folder(const fs::path& folder, const Languages& languages);

} // namespace judge
