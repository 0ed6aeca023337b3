#pragma once

#include "judge/web/pages/pages.hpp"

// The forms that set the times of single problems. Both functions give how many problems have thereby opened. They
// throw HttpError or InputError, and then nothing is saved.
namespace judge::web {

// The fields problem, opens, deadline and refuses_late. An opening time that has not come stays if `opens` is empty.
// With the field `new`, a problem that has times already is refused.
size_t save_times_of_one(const CoursePages& pages, const RequestContext& context);

// The table of the Course page: the same fields with .0, .1 and so on after their names, and `was`, which holds what
// the row showed. Only what differs from that is saved, so that a page that has been open for long undoes nothing.
size_t save_timetable(const CoursePages& pages, const RequestContext& context);

// What `was` holds for these times.
std::string times_as_shown(const course::ProblemTimes& times, const course::Zone& zone);

} // namespace judge::web
