#include "judge/base/csv.hpp"
#include "judge/base/text.hpp"
#include "judge/report/escape.hpp"
#include "judge/service/gradebook.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/views.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

constexpr size_t export_piece_bytes = 256 * kibibyte;

// Made piece by piece as it is sent.
struct GradeExport {
    using RowsOf = std::string (*)(const service::Gradebook&, const store::User&);

    service::Gradebook book;
    std::vector<store::User> students;
    RowsOf rows_of;
    size_t done = 0;

    std::string next_piece() {
        std::string piece;
        while (done < students.size() && piece.size() < export_piece_bytes) {
            piece += rows_of(book, students[done++]);
        }
        return piece;
    }
};

Response csv_download(const GradePages& pages, const std::string& name, const std::vector<std::string>& headings,
                      GradeExport grades) {
    // Without the byte-order mark, Excel misreads every name that is not ASCII.
    Response response{200,
                      "text/csv; charset=utf-8",
                      "\xEF\xBB\xBF" + csv_line(headings) + grades.next_piece(),
                      {{"Content-Disposition", "attachment; filename=" + name}}};
    if (grades.done < grades.students.size()) {
        response.next_piece = [rest = std::move(grades), name, &log = pages.log]() mutable {
            try {
                return rest.next_piece();
            } catch (const std::exception& error) {
                log(fmt::format("{} was broken off: {}", name, error.what()));
                throw;
            }
        };
    }
    return response;
}

std::string result_rows(const service::Gradebook& book, const store::User& student) {
    const auto grades = book.grades_of(student);
    const auto id = spreadsheet_text(student.name);
    const auto name = spreadsheet_text(student.shown_name());
    std::string rows;
    for (size_t i = 0; i < grades.size(); ++i) {
        const auto& grade = grades[i];
        rows += csv_line({id, name, spreadsheet_text(book.columns()[i].id), std::string(name_of(grade.status)),
                          std::string(grade.verdict ? code(*grade.verdict) : ""), score_text(grade.score),
                          score_text(grade.max_score), score_text(grade.late_score), std::to_string(grade.attempts),
                          names_of(grade.doubts)});
    }
    return rows;
}

template <bool WithStatus>
std::string gradebook_row(const service::Gradebook& book, const store::User& student) {
    const auto grades = book.grades_of(student);
    const auto total = course::total_of(grades);
    std::vector<std::string> cells{spreadsheet_text(student.name), spreadsheet_text(student.shown_name())};
    std::vector<std::string> doubts;
    for (size_t i = 0; i < grades.size(); ++i) {
        cells.push_back(score_text(grades[i].score));
        if (!grades[i].doubts.empty()) {
            doubts.push_back(book.columns()[i].id + ": " + names_of(grades[i].doubts));
        }
    }
    cells.push_back(course::points_text(total.score));
    if (WithStatus) {
        const auto status = total.is_provisional ? course::GradeStatus::provisional : course::GradeStatus::judged;
        cells.insert(cells.end(), {std::string(name_of(status)), spreadsheet_text(join(doubts, "; "))});
    }
    return csv_line(cells);
}

std::string assignment_rows(const service::Gradebook& book, const store::User& student) {
    const auto flag = [](bool holds) { return holds ? "true" : "false"; };
    std::string rows;
    for (const auto& assignment : book.plan().assignments) {
        const auto grade = book.grade_of(student, assignment, View::instructor);
        rows += csv_line({spreadsheet_text(student.name), spreadsheet_text(student.shown_name()),
                          spreadsheet_text(assignment.id), std::string(name_of(grade.status)),
                          course::points_text(grade.score), course::points_text(grade.max_score), flag(grade.is_late()),
                          book.plan().zone.iso(grade.terms.due), flag(book.is_released(assignment)),
                          names_of(grade.doubts)});
    }
    return rows;
}

Response assignments_csv(const GradePages& pages, const RequestContext& /*context*/) {
    return csv_download(
        pages, "assignments.csv",
        {"student_id", "student", "assignment", "status", "score", "max_score", "late", "due", "released", "doubts"},
        {service::Gradebook::of_latest_files(pages.catalog, pages.store), pages.store.accounts.students(),
         assignment_rows});
}

// The first columns are those of `judge grade --format csv`.
Response results_csv(const GradePages& pages, const RequestContext& /*context*/) {
    return csv_download(pages, "results.csv",
                        {"student_id", "student", "problem", "status", "verdict", "score", "max_score", "late_score",
                         "attempts", "doubts"},
                        {service::Gradebook::of_latest_files(pages.catalog, pages.store),
                         pages.store.accounts.students(), result_rows});
}

// Its columns depend on the course, so scripts count on the total being the last, unless they ask for more.
Response gradebook_csv(const GradePages& pages, const RequestContext& context) {
    const bool with_status = !context.query["status"].empty();
    GradeExport grades{service::Gradebook::of_latest_files(pages.catalog, pages.store), pages.store.accounts.students(),
                       with_status ? gradebook_row<true> : gradebook_row<false>};
    std::vector<std::string> headings{"student_id", "student"};
    for (const auto& column : grades.book.columns()) {
        headings.push_back(spreadsheet_text(column.id));
    }
    headings.emplace_back("total");
    if (with_status) {
        headings.insert(headings.end(), {"status", "doubts"});
    }
    return csv_download(pages, "gradebook.csv", headings, std::move(grades));
}

} // namespace

std::vector<Route> grade_export_routes(const GradePages& pages) {
    return {{"GET", "/grades/assignments.csv", Access::staff, bound(pages, assignments_csv)},
            {"GET", "/grades/results.csv", Access::staff, bound(pages, results_csv)},
            {"GET", "/grades/gradebook.csv", Access::staff, bound(pages, gradebook_csv)}};
}

} // namespace judge::web
