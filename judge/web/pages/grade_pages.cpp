#include "judge/base/text.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/assignment_fields.hpp"
#include "judge/web/render/doubts.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

#include <algorithm>

namespace judge::web {
namespace {

constexpr size_t most_grades_on_a_page = 5000;

Fields problem_cell(const course::ProblemGrade& grade, const service::GradeColumn& column, const store::User& student) {
    if (grade.attempts == 0) {
        return {Field("shade", "")};
    }
    return {{"path", "/submissions?user=" + percent_encoded(student.name) + "&problem=" + percent_encoded(column.id)},
            {"score", score_text(grade.score)},
            {"shade", !grade.doubts.empty()                ? "doubtful"
                      : grade.verdict == Verdict::accepted ? "full"
                      : grade.score > 0                    ? "part"
                      : grade.score                        ? "none"
                                                           : "open"},
            {"late_score", score_text(grade.late_score)},
            {"labels", doubt_labels(grade.doubts)}};
}

Fields student_row(const store::User& student, const course::Total& total, std::vector<Fields> cells) {
    return {{"student", student.shown_name()},
            {"name", student.full_name.empty() ? "" : student.name},
            {"user", percent_encoded(student.name)},
            {"disabled", student.is_disabled},
            {"total", course::points_text(total.score)},
            {"provisional", total.is_provisional},
            {"cells", std::move(cells)}};
}

Fields row_by_problems(const service::Gradebook& book, const store::User& student) {
    const auto grades = book.grades_of(student);
    std::vector<Fields> cells;
    cells.reserve(grades.size());
    for (size_t i = 0; i < grades.size(); ++i) {
        cells.push_back(problem_cell(grades[i], book.columns()[i], student));
    }
    return student_row(student, total_of(grades), std::move(cells));
}

Fields assignment_cell(const course::AssignmentGrade& grade, const std::string& path) {
    if (grade.status == course::GradeStatus::missing) {
        return {Field("shade", "")};
    }
    auto labels = doubt_labels(grade.doubts);
    if (grade.status == course::GradeStatus::unmarked) {
        labels.push_back({Field("label", "unmarked")});
    }
    if (grade.is_late()) {
        labels.push_back({Field("label", "late")});
    }
    return {{"path", path},
            {"score", course::points_text(grade.score)},
            {"shade", !grade.doubts.empty()            ? "doubtful"
                      : !grade.is_sure()               ? "open"
                      : grade.score == grade.max_score ? "full"
                      : grade.score > 0                ? "part"
                                                       : "none"},
            {"labels", std::move(labels)}};
}

Fields row_by_assignments(const service::Gradebook& book, const store::User& student) {
    course::Total total;
    std::vector<Fields> cells;
    for (const auto& assignment : book.plan().assignments) {
        const auto grade = book.grade_of(student, assignment, View::instructor);
        total.score += grade.score;
        total.is_provisional = total.is_provisional || grade.status == course::GradeStatus::provisional;
        cells.push_back(assignment_cell(grade, marking_path(assignment, student)));
    }
    return student_row(student, total, std::move(cells));
}

std::vector<Fields> problems_in_doubt(const service::Gradebook& book) {
    auto unsettled = book.unsettled(store::Standings::Whose::students);
    std::vector<Fields> in_doubt;
    for (const auto& column : book.columns()) {
        if (auto links = doubt_links(column.id, unsettled[column.key]); !links.empty()) {
            in_doubt.push_back({{"id", column.id}, {"doubts", std::move(links)}});
        }
    }
    return in_doubt;
}

Response grades_page(const GradePages& pages, const RequestContext& context) {
    const auto book = service::Gradebook::of_latest_files(pages.catalog, pages.store);
    const auto& assignments = book.plan().assignments;
    const bool by_assignment = !assignments.empty() && context.query["by"] != "problem";
    auto students = pages.store.accounts.students();
    std::erase_if(students, [&](const store::User& student) { return !matches_search(student, context.query["q"]); });
    std::vector<Fields> columns;
    size_t grades_in_a_row = 1;
    for (size_t i = 0; i < (by_assignment ? assignments.size() : book.columns().size()); ++i) {
        const auto& id = by_assignment ? assignments[i].id : book.columns()[i].id;
        columns.push_back({{"id", id}, {"path", by_assignment ? overview_path(assignments[i]) : problem_path(id)}});
        grades_in_a_row += by_assignment ? assignments[i].problems.size() + 1 : 1;
    }
    const Pager pager(context, std::clamp<size_t>(most_grades_on_a_page / grades_in_a_row, 1, Pager::rows));
    const auto end = std::min(students.size(), pager.end());
    std::vector<Fields> rows;
    for (size_t i = pager.first(); i < end; ++i) {
        rows.push_back(by_assignment ? row_by_assignments(book, students[i]) : row_by_problems(book, students[i]));
    }
    const auto assumed = static_cast<size_t>(pages.store.submissions.count_assumed_versions());
    const auto undelivered = context.may(course::Right::manage) ? pages.store.score_queue.count_undelivered() : 0;
    return pages.renderer.page(context, "grades", "Grades",
                               pager.fields(end < students.size()) + home_assignment_fields(context, book) +
                                   Fields{{"columns", std::move(columns)},
                                          {"by_assignment", by_assignment},
                                          {"students", std::move(rows)},
                                          {"in_doubt", problems_in_doubt(book)},
                                          {"edits", recent_edits(pages.store.history, book.plan().zone)},
                                          {"faults", course_faults(pages.catalog, pages.health)},
                                          {"assumed", assumed > 0 ? count_of(assumed, "score") : ""},
                                          {"undelivered", undelivered > 0 ? count_of(undelivered, "grade") : ""},
                                          {"search", context.query["q"]}});
}

} // namespace

std::vector<Route> grade_routes(const GradePages& pages) {
    return {{"GET", "/grades", Access::staff, bound(pages, grades_page)}};
}

} // namespace judge::web
