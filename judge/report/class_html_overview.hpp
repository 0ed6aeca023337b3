#pragma once

#include "judge/report/class_report.hpp"
#include "judge/report/templates.hpp"

// The part of the class's page above the table. Each of its buttons filters the table by a tag that rows carry.
// A tag that is about one problem starts with "p" and its index, so that the page can open a row on that problem.
namespace judge {

// The figures, the spread of scores, a card for each problem, and the common failures.
Fields overview_fields(const ClassReport& report);

// The tags of the filters that a student's row matches, each after a space.
std::string filter_tags(const ClassReport& report, const StudentGrades& row);

// Nothing for an incomplete result, whose verdict is that of only some tests.
std::optional<Verdict> shown_verdict(const Mark& mark);

// The style sheet's class for a mark: "AC", "WA", ..., "missing", "ambiguous" or "incomplete".
std::string mark_class(const Mark& mark);

} // namespace judge
