#include "judge/service/course_file.hpp"

#include "judge/base/yaml.hpp"
#include "judge/service/time_zones.hpp"

#include <algorithm>

namespace judge::service {

fs::path course_file_of(const Course& course) {
    return (course.folder() / "course.yaml").lexically_normal();
}

std::optional<std::string> course_file_bytes(const Course& course) {
    std::error_code absent;
    if (fs::symlink_status(course_file_of(course), absent).type() != fs::file_type::not_found) {
        return read_file(course_file_of(course), yaml::most_bytes);
    }
    // To pass over one of these would open every exam in it.
    for (const auto* name : {"course.yml", "Course.yaml", "course.yaml.txt"}) {
        if (const auto file = (course.folder() / name).lexically_normal(); fs::exists(file, absent)) {
            throw InputError({file.string()}, "this file is read only under the name course.yaml; rename it");
        }
    }
    return std::nullopt;
}

course::Plan read_plan(const Course& course) {
    return course::parse_plan(course_file_bytes(course).value_or(""), course_file_of(course).string(), find_zone);
}

std::vector<Diagnostic> plan_warnings(const course::Plan& plan, const Course& course,
                                      const std::vector<std::string>& problem_ids) {
    auto warnings = absent_problems(plan, problem_ids);
    const auto has_times = [](const course::Assignment& assignment) { return assignment.opens || assignment.due; };
    if (!plan.names_its_zone && std::ranges::any_of(plan.assignments, has_times)) {
        warnings.push_back({{course_file_of(course).string()},
                            "there is no 'timezone', so its times are in the zone of whichever machine reads them"});
    }
    return warnings;
}

} // namespace judge::service
