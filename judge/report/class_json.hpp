#pragma once

#include "judge/report/class_report.hpp"

#include <iosfwd>

namespace judge {

// Each submission has a line of its own, so that neither writing nor reading needs the whole in memory.
void write_class_json(std::ostream& out, const ClassReport& report, View view = View::instructor);

struct EarlierMark {
    Student student;
    std::string problem;
    Mark mark;
};

// The marks in a results.json. Throws InputError for a file that is none.
std::vector<EarlierMark> read_marks(const std::filesystem::path& file);

// The changes that a results.json lists: those of its own run, and then the latest of the earlier ones. Throws
// InputError as well.
std::vector<PastChange> read_changes(const std::filesystem::path& file);

// For the problems that both runs graded, and for an assignment's total.
std::vector<GradeChange> changes_since(const std::vector<EarlierMark>& earlier, const ClassReport& report);

} // namespace judge
