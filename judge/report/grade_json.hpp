#pragma once

#include "judge/base/json.hpp"
#include "judge/course/grade.hpp"

namespace judge {

// A student's grade for an assignment, as `grade` and the site's API publish it.
Json grade_json(const course::AssignmentGrade& grade);

} // namespace judge
