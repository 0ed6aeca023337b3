#pragma once

#include "judge/problem/course.hpp"
#include "judge/runtime/runtime.hpp"

namespace judge {

struct ExportReport {
    size_t problems = 0;
    std::vector<Diagnostic> warnings;
    // The problems that need something which is not installed.
    std::vector<Diagnostic> left_out;
};

// Writes the students' copy of a course, or nothing if a problem is at fault. Throws InputError, also rather than mix
// the copy with what `destination` holds, unless that is an earlier copy.
ExportReport export_course(Runtime& runtime, const Course& course, const fs::path& destination, bool with_checkers);

} // namespace judge
