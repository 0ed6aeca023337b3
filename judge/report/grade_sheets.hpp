#pragma once

#include "judge/base/csv.hpp"
#include "judge/report/class_report.hpp"

namespace judge {

// Without it, Excel takes a CSV file for the system's old code page.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// A row for each student and problem.
std::string grades_csv(const ClassReport& report, View view = View::instructor);
// A row for each student, with a column for each problem or item of the assignment, and the total.
std::string totals_csv(const ClassReport& report);

} // namespace judge
