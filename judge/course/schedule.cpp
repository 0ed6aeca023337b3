#include "judge/course/schedule.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <tuple>

namespace judge::course {
namespace {

Terms own_terms(const ProblemTimes& own) {
    return {.due = own.deadline,
            .last_in_time = own.deadline,
            .late = {.until = own.refuses_late ? std::optional<Time>(0) : std::nullopt}};
}

} // namespace

std::optional<Time> extension_in(const Extensions& extensions, const Assignment& assignment) {
    const auto found = extensions.find(assignment.key);
    return found == extensions.end() ? std::nullopt : std::optional(found->second);
}

void check_extension(const Assignment& assignment, Time due, const Zone& zone) {
    if (!assignment.due) {
        throw InputError(assignment.id + " has no deadline to extend");
    }
    if (!terms_of(assignment, due).is_extended) {
        throw InputError(fmt::format("{} is no extension, as {} is due on {}", zone.shown(due), assignment.id,
                                     zone.shown(assignment.due)));
    }
}

Lateness Terms::lateness(Time at) const {
    if (!last_in_time || at <= *last_in_time) {
        return {};
    }
    const auto days = (at - *last_in_time - 1) / one_day + 1;
    const bool is_refused = late.until && at > *closes();
    return {days, is_refused ? hundred_percent : std::min(days * late.per_day, hundred_percent), is_refused};
}

std::optional<Time> Terms::closes() const {
    return last_in_time && late.until ? std::optional(*last_in_time + *late.until) : std::nullopt;
}

Terms terms_of(const Assignment& assignment, std::optional<Time> extension, const ProblemTimes& own) {
    auto terms = own_terms(own);
    if (assignment.due) {
        // The whole class's deadline may have been moved past an extension.
        const auto due = std::max(*assignment.due, start_of_minute(extension.value_or(0)));
        terms = {.due = due,
                 .last_in_time = due + one_minute - 1,
                 .is_extended = due > *assignment.due,
                 .late = assignment.late};
    }
    terms.assignment_id = assignment.id;
    terms.assignment_title = assignment.title;
    terms.opens = assignment.opens;
    return terms;
}

Schedule::Schedule(const Plan& plan, std::string_view problem_key, const ProblemTimes& own,
                   const Extensions& extensions, bool is_held)
    : is_held_(is_held) {
    for (const auto* assignment : plan.assignments_with(problem_key)) {
        terms_.push_back(terms_of(*assignment, extension_in(extensions, *assignment), own));
    }
    if (terms_.empty()) {
        terms_.push_back(own_terms(own));
    }
    // No time comes before every time.
    first_assignment_opens_ = std::ranges::min_element(terms_, {}, &Terms::opens)->opens;
    opens_ = std::max(first_assignment_opens_, own.opens);
}

std::vector<Terms> Schedule::in_force(Time at) const {
    const auto horizon = std::max(at, first_assignment_opens_.value_or(at));
    std::vector<Terms> found;
    std::ranges::copy_if(terms_, std::back_inserter(found),
                         [&](const Terms& terms) { return terms.opens.value_or(horizon) <= horizon; });
    return found;
}

Terms Schedule::kindest(Time at) const {
    return std::ranges::min(in_force(at), {}, [&](const Terms& terms) {
        const auto cost = terms.lateness(at);
        // Of equals, the deadline that is nearest.
        return std::tuple(cost.is_late(), cost.is_refused, cost.penalty,
                          terms.due ? std::abs(*terms.due - at) : INT64_MAX);
    });
}

} // namespace judge::course
