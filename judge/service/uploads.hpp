#pragma once

#include "judge/language/sources.hpp"

namespace judge::service {

// What a student uploaded, with its archives opened.
struct Upload {
    std::vector<SourceFile> files;
    // The names of an archive's files that are neither code nor named by it. Clutter is not among them.
    std::vector<std::string> left_out;
};

// Throws Rejection for an archive that is damaged, locked or too large.
Upload unpack(std::vector<SourceFile> uploaded, const Languages& languages);

} // namespace judge::service
