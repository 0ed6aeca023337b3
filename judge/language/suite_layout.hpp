#pragma once

#include "judge/language/framework.hpp"
#include "judge/language/sources.hpp"

namespace judge {

// The files of a problem's suite, and what they ask of a solution's.
struct SuiteLayout {
    const Framework* framework = nullptr;
    // The tests with their helpers and data. Code is UTF-8 with LF.
    std::vector<SourceFile> files;
    // Every word of that code, and of the provided code.
    source::Words words;
    // The solution's files that the suite names, under the names by which it finds them.
    std::vector<std::string> solution_files;
};

// Null for a problem of another kind. Throws InputError.
std::shared_ptr<const SuiteLayout> suite_layout(const Problem& problem, const Languages& languages);

// Those of `files` that the code in `taken` needs, directly or through others, together with `taken`. Only code is
// looked for, and the files that the framework reads unasked.
std::vector<SourceFile> with_helpers(std::vector<SourceFile> taken, const std::vector<SourceFile>& files,
                                     const Framework& framework);

// The name under which a suite asks for a solution's only file, or "" if its imports do not tell.
std::string name_asked_by(const std::vector<SourceFile>& suite, std::string_view file, const Framework& framework);

} // namespace judge
