#pragma once

#include "judge/language/framework.hpp"

namespace judge {

// Where a test is written, and whether students may see it.
struct WrittenTest {
    // The file that it is run from, and the one that defines it.
    std::string file;
    std::string source;
    // One of its lines; or else its classes and its function, with dots between them.
    size_t line = 0;
    std::string path;
    bool is_visible = false;
};

struct VisiblePart {
    // With empty lines in place of what is taken out, and without.
    std::vector<SourceFile> in_place;
    std::vector<SourceFile> closed_up;
};

// A suite without its hidden tests, and without the files, helpers and tables that only those name. Nothing where a
// hidden test cannot be told from a visible one. It goes by the text alone, so the caller has to try that the rest
// runs.
std::optional<VisiblePart> visible_part_of(const std::vector<SourceFile>& suite, const std::vector<WrittenTest>& tests,
                                           const Framework& framework);

} // namespace judge
