#include "judge/web/forms.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/assignment_fields.hpp"
#include "judge/web/render/commented_source.hpp"
#include "judge/web/render/links.hpp"
#include <algorithm>

namespace judge::web {
namespace {

// The submissions that have comments, the latest first.
std::vector<Fields> commented_work(const AssignmentPages& pages, const RequestContext& context,
                                   const service::Gradebook& book, const course::Assignment& assignment,
                                   const store::User& student, const course::AssignmentGrade& grade) {
    const auto comments =
        book.is_released(assignment) ? pages.store.comments.of(student, assignment.key) : std::vector<store::Comment>();
    std::set<int64_t, std::greater<>> submissions;
    for (const auto& comment : comments) {
        submissions.insert(comment.submission);
    }
    std::vector<Fields> sections;
    for (const auto id : submissions) {
        const auto problem = pages.store.submissions.find(id).value().problem;
        // A problem that is closed has no key in this view.
        if (const auto line = std::ranges::find(grade.lines, problem, &course::GradeLine::key);
            line != grade.lines.end()) {
            sections.push_back(commented_source(pages.store.submissions, id, comments, pages.languages, View::student) +
                               Fields{Field("item", item_title(context, book, *line))});
        }
    }
    return sections;
}

// Staff may ask for it as one student sees it.
Response own_assignment_page(const AssignmentPages& pages, const RequestContext& context) {
    const service::Gradebook book(pages.catalog, pages.store);
    const auto& assignment = service::Visibility::assignment(*context.user, book.plan(), context.parts[0]);
    const bool is_of_other = context.may(course::Right::read_all_work) && !context.query["user"].empty();
    const auto student = is_of_other ? student_named(pages.store.accounts, context.query["user"]) : *context.user;
    const auto grade = book.grade_of(student, assignment, View::student);
    return pages.renderer.page(
        context, "assignment", assignment.title,
        own_grade_fields(context, book, assignment, grade) +
            Fields{{"commented", true},
                   {"seen_by", is_of_other ? student.shown_name() : ""},
                   {"staff_path", is_of_other ? marking_path(assignment, student) : overview_path(assignment)},
                   {"work", commented_work(pages, context, book, assignment, student, grade)}});
}

} // namespace

std::vector<Route> own_assignment_routes(const AssignmentPages& pages) {
    return {{"GET", "/assignments/*", Access::user, bound(pages, own_assignment_page)}};
}

} // namespace judge::web
