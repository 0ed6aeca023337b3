#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/assignment_fields.hpp"
#include "judge/web/render/links.hpp"

#include <algorithm>

namespace judge::web {
namespace {

std::string author_text(const store::RecordedChange& recorded) {
    const auto& change = recorded.change;
    if (recorded.author) {
        return recorded.author->shown_name();
    }
    if (change.kind == store::Change::Kind::course_file) {
        return "course.yaml";
    }
    // A rejudge that was queued before the site kept a history has no reason either.
    return change.kind == store::Change::Kind::rejudge && change.cause.reason.empty() ? "Not recorded"
                                                                                      : "A deleted account";
}

Fields change_fields(const RequestContext& context, const store::RecordedChange& recorded) {
    using Kind = store::Change::Kind;
    const auto& change = recorded.change;
    const auto* assignment = context.rules->plan.find(change.assignment);
    // The reason for an extension may be somebody's health.
    const bool may_know_reason = change.kind != Kind::extension || context.may(course::Right::manage);
    const bool is_reason_told =
        change.kind == Kind::course_file || contains(change.what, "“" + change.cause.reason + "”");
    return {
        {"time", context.zone().shown(recorded.time, true)},
        {"author", author_text(recorded)},
        {"student", recorded.student ? recorded.student->shown_name() : ""},
        {"student_path", recorded.student ? with_query(context, {"assignment"}, "user", recorded.student->name) : ""},
        {"of_assignment", assignment != nullptr ? assignment->id : change.assignment},
        {"what", change.what},
        {"why", may_know_reason && !is_reason_told ? change.cause.reason : ""}};
}

Response history_page(const GradePages& pages, const RequestContext& context) {
    store::HistoryFilter filter{.before = parse_integer(context.query["before"])};
    Fields fields;
    if (!context.query["assignment"].empty()) {
        const auto& assignment =
            service::Visibility::assignment(*context.user, context.rules->plan, context.query["assignment"]);
        filter.assignment = assignment.key;
        filter.problems = assignment.problem_keys();
        fields = assignment_head(assignment, context.zone(), "history");
    }
    if (!context.query["user"].empty()) {
        const auto student = user_named(pages.store.accounts, context.query["user"]);
        filter.student = student.id;
        fields = fields + Fields{{"of_student", student.shown_name()},
                                 {"everybody_path", with_query(context, {"assignment"}, "user", "")}};
    }
    const auto shown = static_cast<size_t>(filter.limit++);
    const auto changes = pages.store.history.list(filter);
    std::vector<Fields> rows;
    for (size_t i = 0; i < std::min(shown, changes.size()); ++i) {
        rows.push_back(change_fields(context, changes[i]));
    }
    const auto page = [&](const std::string& before) {
        return with_query(context, {"assignment", "user"}, "before", before);
    };
    return pages.renderer.page(
        context, "history", "History",
        fields + Fields{{"changes", std::move(rows)},
                        {"first_page", filter.before ? page("") : ""},
                        {"next_page", changes.size() > shown ? page(std::to_string(changes[shown - 1].id)) : ""}});
}

} // namespace

std::vector<Route> history_routes(const GradePages& pages) {
    return {{"GET", "/grades/history", Access::staff, bound(pages, history_page)}};
}

} // namespace judge::web
