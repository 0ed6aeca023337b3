#pragma once

#include "judge/course/plan.hpp"
#include "judge/problem/course.hpp"

namespace judge::service {

fs::path course_file_of(const Course& course);

// Nothing where there is no course.yaml. Throws InputError where it cannot be read, or is there under nearly that name.
std::optional<std::string> course_file_bytes(const Course& course);

// An empty plan where there is no course.yaml. Throws InputError.
course::Plan read_plan(const Course& course);

// What is no error in a plan, but may not be meant.
std::vector<Diagnostic> plan_warnings(const course::Plan& plan, const Course& course,
                                      const std::vector<std::string>& problem_ids);

} // namespace judge::service
