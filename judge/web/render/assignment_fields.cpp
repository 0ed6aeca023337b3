#include "judge/web/render/assignment_fields.hpp"

#include "judge/course/sentences.hpp"
#include "judge/service/visibility.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

#include <algorithm>

namespace judge::web {
namespace {

// Rounded down, so that nobody counts on time that they do not have.
std::string time_left_text(store::Time left) {
    const auto unit = left >= 2 * course::one_day    ? course::one_day
                      : left >= 2 * course::one_hour ? course::one_hour
                                                     : course::one_minute;
    return left < course::one_minute ? "under a minute" : course::span_text(left - left % unit);
}

Fields own_line_fields(const RequestContext& context, const service::Gradebook& book, const course::GradeLine& line,
                       bool is_released) {
    const bool is_closed = line.id.empty();
    const bool can_be_opened = line.is_problem && book.problem(line.key) != nullptr;
    return {{"item", is_closed ? "A problem that is not open" : item_title(context, book, line)},
            {"item_path", can_be_opened ? problem_path(line.id) : ""},
            {"account", is_closed                        ? ""
                        : line.is_problem || is_released ? account_of(line)
                                                         : "Marked by hand, and not released yet."},
            {"counted", line.counted && !is_closed ? std::to_string(line.counted->id) : ""},
            {"in_doubt", !line.doubts.empty() && !is_closed},
            {"comment", line.mark.comment},
            {"points", line.points() ? course::points_text(*line.points()) : ""},
            {"worth", course::points_text(line.worth)}};
}

} // namespace

Fields assignment_head(const course::Assignment& assignment, const course::Zone& zone, const std::string& tab) {
    return {{"assignment_id", assignment.id},
            {"encoded_assignment", percent_encoded(assignment.id)},
            {"assignment_title", assignment.title},
            {"overview_path", overview_path(assignment)},
            {"opens", assignment.has_opened(store::now()) ? "" : zone.shown(assignment.opens)},
            {"due", zone.shown(assignment.due)},
            {"late_rule", assignment.due ? late_rule_text(assignment.late) : ""},
            {"on_" + tab, true}};
}

std::string item_title(const RequestContext& context, const service::Gradebook& book, const course::GradeLine& line) {
    const auto* problem = line.is_problem ? book.problem(line.key) : nullptr;
    return problem != nullptr ? in_locale(problem->title, locale_of(context, *problem)) : line.id;
}

Fields own_grade_fields(const RequestContext& context, const service::Gradebook& book,
                        const course::Assignment& assignment, const course::AssignmentGrade& grade) {
    const auto now = store::now();
    const auto& terms = grade.terms;
    const auto lateness = terms.lateness(now);
    const bool is_released = book.is_released(assignment);
    std::vector<Fields> lines;
    lines.reserve(grade.lines.size());
    for (const auto& line : grade.lines) {
        lines.push_back(own_line_fields(context, book, line, is_released));
    }
    const bool can_still_earn = lateness.penalty < course::hundred_percent;
    return {{"assignment_title", assignment.title},
            {"assignment_path", assignment_path(assignment.id)},
            {"due", book.plan().zone.shown(terms.due)},
            {"extended", terms.is_extended},
            {"past_due", lateness.is_late()},
            {"time_left", terms.due && !lateness.is_late() ? time_left_text(*terms.last_in_time - now) : ""},
            {"late_rule", terms.due && can_still_earn ? late_rule_text(terms.late) : ""},
            {"cost_now", can_still_earn ? cost_text(lateness) : ""},
            {"can_still_earn", can_still_earn},
            {"score", course::points_text(grade.score)},
            {"max_score", course::points_text(grade.max_score)},
            {"provisional", grade.status == course::GradeStatus::provisional},
            {"so_far", can_still_earn || grade.status == course::GradeStatus::unmarked},
            {"released", is_released},
            {"overall_comment", grade.comment},
            {"lines", std::move(lines)}};
}

Fields home_assignment_fields(const RequestContext& context, const service::Gradebook& book) {
    const auto& user = *context.user;
    std::multimap<std::pair<bool, store::Time>, Fields> in_order;
    for (const auto* assignment : service::Visibility::assignments(user, book.plan())) {
        auto terms = terms_of(*assignment, std::nullopt);
        auto fields = assignment_head(*assignment, book.plan().zone, "home");
        if (user.is_student()) {
            const auto grade = book.grade_of(user, *assignment, View::student);
            terms = grade.terms;
            fields = own_grade_fields(context, book, *assignment, grade);
        }
        const bool is_over = terms.lateness(store::now()).penalty == course::hundred_percent;
        in_order.emplace(std::pair(is_over, is_over ? -*terms.due : terms.due.value_or(INT64_MAX)), std::move(fields));
    }
    std::vector<Fields> cards;
    for (auto& [order, fields] : in_order) {
        cards.push_back(std::move(fields));
    }
    return {Field(user.is_student() ? "own_assignments" : "assignments", std::move(cards))};
}

} // namespace judge::web
