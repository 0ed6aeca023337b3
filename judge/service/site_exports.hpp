#pragma once

#include "judge/report/platform_exports.hpp"
#include "judge/service/common_failures.hpp"

// An assignment's grades on the site, in the forms that `grade` gives them.
namespace judge::service {

// It has totals, but no results.
ClassReport report_of(const Gradebook& book, const course::Assignment& assignment,
                      const std::vector<StudentGrade>& grades);

// Both find the students as on a roster, and fill in only the grades that are sure. They throw InputError.
ImportFile moodle_file(ClassReport report, const fs::path& worksheet, std::optional<double> out_of);
// `column` is the heading or the title of the assignment in the gradebook.
ImportFile canvas_file(ClassReport report, const fs::path& gradebook, const std::string& column,
                       std::optional<double> out_of);

} // namespace judge::service
