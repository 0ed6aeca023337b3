#pragma once

#include "judge/course/grade.hpp"

// The words in which the site, `submit` and `grade` tell a student of deadlines and grades.
namespace judge::course {

// "3 days", "36 hours".
std::string span_text(Time span);

// "Late work loses 10% of its points for each 24 hours begun, and is taken for 3 days."
std::string late_rule_text(const LateRule& rule);

// "2 days late, which costs 20% of the points earned". Empty for work that is in time.
std::string cost_text(const Lateness& lateness);

// For work that is handed in at that moment, a sentence on each deadline that it misses. Empty if it misses none.
// `work` is what to call it.
std::string late_notice(const Schedule& schedule, Time at, const Zone& zone, std::string_view work = "This submission");

// "Scored 80 of 100, which is 24 of 30 points. It was 2 days late, which costs 20% of the points earned."
std::string account_of(const GradeLine& line);
// The same for each line, with its points and its comment: "sum: 19.2 of 30. Scored 80 of 100, ...".
std::vector<std::string> account_of(const AssignmentGrade& grade);

} // namespace judge::course
