#include "judge/course/plan.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace judge::course {

bool Assignment::has_problem(std::string_view problem_key) const {
    return std::ranges::find(problems, problem_key, &Item::key) != problems.end();
}

std::vector<std::string> Assignment::problem_keys() const {
    std::vector<std::string> keys(problems.size());
    std::ranges::transform(problems, keys.begin(), &Item::key);
    return keys;
}

const Assignment* Plan::find(std::string_view id) const {
    const auto found = std::ranges::find(assignments, fold_case(id), &Assignment::key);
    return found == assignments.end() ? nullptr : &*found;
}

const Assignment& Plan::at(std::string_view id) const {
    if (const auto* found = find(id)) {
        return *found;
    }
    std::vector<std::string> ids(assignments.size());
    std::ranges::transform(assignments, ids.begin(), &Assignment::id);
    const auto guess = nearest(id, ids);
    throw InputError(fmt::format("the course has no assignment {}; {}", in_quotes(id),
                                 ids.empty()     ? "list them in course.yaml"
                                 : guess.empty() ? "it has " + join(ids, ", ")
                                                 : "did you mean '" + guess + "'?"));
}

std::vector<const Assignment*> Plan::assignments_with(std::string_view problem_key) const {
    std::vector<const Assignment*> found;
    for (const auto& assignment : assignments) {
        if (assignment.has_problem(problem_key)) {
            found.push_back(&assignment);
        }
    }
    return found;
}

std::vector<Diagnostic> absent_problems(const Plan& plan, const std::vector<std::string>& problem_ids) {
    std::set<std::string> present;
    std::ranges::transform(problem_ids, std::inserter(present, present.end()), fold_case);
    std::vector<Diagnostic> absent;
    for (const auto& assignment : plan.assignments) {
        for (const auto& problem : assignment.problems) {
            if (!present.contains(problem.key)) {
                const auto guess = nearest(problem.id, problem_ids);
                absent.push_back({problem.where, fmt::format("the course has no problem {}{}", in_quotes(problem.id),
                                                             guess.empty() ? "" : "; did you mean '" + guess + "'?")});
            }
        }
    }
    return absent;
}

} // namespace judge::course
