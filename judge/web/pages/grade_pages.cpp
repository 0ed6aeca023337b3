#include "judge/base/text.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/doubts.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

#include <algorithm>

namespace judge::web {
namespace {

constexpr size_t most_grades_on_a_page = 5000;

Fields grade_cell(const service::Grade& grade, const service::GradeColumn& column) {
    if (grade.attempts == 0) {
        return {};
    }
    std::vector<Fields> labels;
    labels.reserve(grade.doubts.size());
    for (const auto doubt : grade.doubts) {
        labels.push_back({{"label", doubt_label(doubt)}});
    }
    return {{"problem", percent_encoded(column.id)},
            {"score", score_text(grade.score)},
            {"shade", !grade.doubts.empty()                ? "doubtful"
                      : grade.verdict == Verdict::accepted ? "full"
                      : grade.score > 0                    ? "part"
                      : grade.score                        ? "none"
                                                           : "open"},
            {"late_score", score_text(grade.late_score)},
            {"labels", std::move(labels)}};
}

Fields student_row(const service::Gradebook& book, const store::User& student) {
    const auto grades = book.grades_of(student);
    const auto total = total_of(grades);
    std::vector<Fields> cells;
    cells.reserve(grades.size());
    for (size_t i = 0; i < grades.size(); ++i) {
        cells.push_back(grade_cell(grades[i], book.columns()[i]));
    }
    return {{"student", student.shown_name()},       {"name", student.full_name.empty() ? "" : student.name},
            {"user", percent_encoded(student.name)}, {"total", format_score(total.score)},
            {"provisional", total.is_provisional},   {"cells", std::move(cells)}};
}

Response grades_page(const GradePages& pages, const RequestContext& context) {
    const service::Gradebook book(pages.catalog, pages.standings);
    auto students = pages.accounts.students();
    std::erase_if(students, [&](const store::User& student) {
        return !matches_search(student.name + " " + student.full_name, context.query["q"]);
    });
    auto unsettled = book.unsettled(store::Standings::Whose::students);
    std::vector<Fields> columns;
    std::vector<Fields> in_doubt;
    for (const auto& column : book.columns()) {
        columns.push_back({{"id", column.id}, {"path", problem_path(column.id)}});
        if (auto links = doubt_links(column.id, unsettled[column.key]); !links.empty()) {
            in_doubt.push_back({{"id", column.id}, {"doubts", std::move(links)}});
        }
    }
    const Pager pager(context, std::clamp<size_t>(most_grades_on_a_page / (columns.size() + 1), 1, Pager::rows));
    const auto end = std::min(students.size(), pager.end());
    std::vector<Fields> rows;
    for (size_t i = pager.first(); i < end; ++i) {
        rows.push_back(student_row(book, students[i]));
    }
    const auto assumed = static_cast<size_t>(pages.submissions.count_assumed_versions());
    return pages.renderer.page(context, "grades", "Grades",
                               pager.fields(end < students.size()) +
                                   Fields{{"columns", std::move(columns)},
                                          {"students", std::move(rows)},
                                          {"in_doubt", std::move(in_doubt)},
                                          {"faults", course_faults(pages.catalog, pages.health)},
                                          {"assumed", assumed > 0 ? count_of(assumed, "score") : ""},
                                          {"search", context.query["q"]}});
}

} // namespace

std::vector<Route> grade_routes(const GradePages& pages) {
    return {{"GET", "/grades", Access::instructor, bound(pages, grades_page)}};
}

} // namespace judge::web
