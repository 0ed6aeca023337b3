#include "judge/service/site_exports.hpp"

#include "judge/base/text.hpp"
#include "judge/batch/gradebook.hpp"
#include "judge/batch/roster_match.hpp"
#include "judge/batch/worksheet.hpp"

#include <fmt/format.h>

namespace judge::service {
namespace {

// Gives the students their ids on the platform, and warns of each whose grade will not get there.
void find_on_platform(ClassReport& report, const std::vector<batch::RosterEntry>& list,
                      std::vector<std::string>& warnings) {
    std::vector<batch::RosterEntry> people;
    people.reserve(report.students.size());
    for (const auto& row : report.students) {
        people.push_back({row.student.name, {row.student.id}});
    }
    const auto match = batch::match_roster(list, people);
    for (size_t i = 0; i < people.size(); ++i) {
        auto& student = report.students[i].student;
        const auto& grade = *report.students[i].assignment;
        if (const auto entry = match.entries[i]) {
            student.moodle_id = list[*entry].participant;
            student.canvas_id = list[*entry].canvas_id;
        }
        if (grade.status == course::GradeStatus::unmarked) {
            warnings.push_back(name_and_id(student) + " is left out: the marking is not finished.");
        } else if (grade.status == course::GradeStatus::provisional) {
            warnings.push_back(fmt::format("{} is left out: the grade is provisional ({}).", name_and_id(student),
                                           names_of(grade.doubts)));
        } else if (grade.is_sure() && !match.entries[i]) {
            warnings.push_back(name_and_id(student) + " is left out: no row of the file is surely this student's.");
        }
    }
}

ImportFile with_warnings(ImportFile file, const std::vector<std::string>& warnings) {
    file.warnings.insert(file.warnings.begin(), warnings.begin(), warnings.end());
    return file;
}

} // namespace

ClassReport report_of(const Gradebook& book, const course::Assignment& assignment,
                      const std::vector<StudentGrade>& grades) {
    ClassReport report{.assignment = book.grade_of({}, assignment, View::instructor), .spool = nullptr};
    for (const auto& [student, grade] : grades) {
        report.students.push_back({.student = {student.name, student.shown_name()}, .assignment = grade});
    }
    return report;
}

ImportFile moodle_file(ClassReport report, const fs::path& worksheet, std::optional<double> out_of) {
    std::vector<std::string> warnings;
    const auto read = batch::read_worksheet(worksheet, out_of, warnings);
    find_on_platform(report, read.participants, warnings);
    return with_warnings(moodle_export(report, read.sheet), warnings);
}

ImportFile canvas_file(ClassReport report, const fs::path& gradebook, const std::string& column,
                       std::optional<double> out_of) {
    std::vector<std::string> warnings;
    const auto found = batch::find_canvas_column(gradebook, column, out_of, warnings);
    find_on_platform(report, batch::read_roster(gradebook), warnings);
    std::erase_if(report.students, [](const StudentGrades& row) { return row.student.canvas_id.empty(); });
    return with_warnings(canvas_export(report, found), warnings);
}

} // namespace judge::service
