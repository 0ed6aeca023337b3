#pragma once

#include "judge/problem/course.hpp"
#include "judge/runtime/runtime.hpp"

namespace judge {

struct ExportReport {
    size_t problems = 0;
    std::vector<Diagnostic> warnings;
};

// Writes the students' copy of a course, whole or not at all. Throws InputError, also rather than mix the copy with
// what `destination` holds, unless that is an earlier copy.
ExportReport export_course(Runtime& runtime, const Course& course, const fs::path& destination, bool with_checkers);

} // namespace judge
