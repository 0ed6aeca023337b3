#pragma once

#include "judge/report/templates.hpp"
#include "judge/service/gradebook.hpp"
#include "judge/web/request_context.hpp"

namespace judge::web {

// For parts/assignment-head, on the pages of staff. `tab` is overview, marking, extensions, export or history.
Fields assignment_head(const course::Assignment& assignment, const course::Zone& zone, const std::string& tab);

// A problem's title, or else the item's id.
std::string item_title(const RequestContext& context, const service::Gradebook& book, const course::GradeLine& line);

// For parts/own-grade: the deadline, the score so far and how it came about, from a grade in the student's view.
Fields own_grade_fields(const RequestContext& context, const service::Gradebook& book,
                        const course::Assignment& assignment, const course::AssignmentGrade& grade);

// For the home page of a user: the assignments that are still due, the nearest first, and then the others.
Fields home_assignment_fields(const RequestContext& context, const service::Gradebook& book);

} // namespace judge::web
