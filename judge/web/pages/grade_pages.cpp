#include "judge/base/csv.hpp"
#include "judge/report/escape.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/links.hpp"
#include "judge/web/render/views.hpp"

namespace judge::web {
namespace {

std::string score_text(std::optional<double> score) {
    return score ? format_score(*score) : "";
}

// Students by problems. A broken problem keeps its column.
struct Grades {
    explicit Grades(const GradePages& pages) : students(pages.accounts.all()), problems(pages.catalog.all()) {
        std::erase_if(students, [](const store::User& user) { return user.is_instructor; });
        for (const auto& standing : pages.standings.all()) {
            standings[{standing.user, standing.problem}] = standing;
        }
    }

    const store::Standing& at(const store::User& student, const service::CatalogEntry& problem) {
        return standings[{student.id, problem.key}];
    }

    std::vector<store::User> students;
    std::vector<service::CatalogEntry> problems;
    std::map<std::pair<int64_t, std::string>, store::Standing> standings;
};

bool did_better_late(const store::Standing& standing) {
    return standing.best.submission != standing.best_in_time.submission;
}

std::string_view status_of(const store::Standing& standing) {
    return standing.best_in_time.score ? "judged"
           : standing.best.score       ? "late"
           : standing.attempts > 0     ? "unjudged"
                                       : "missing";
}

Fields student_row(Grades& grades, const store::User& student) {
    std::vector<Fields> cells;
    double total = 0;
    for (const auto& problem : grades.problems) {
        const auto& standing = grades.at(student, problem);
        const auto& [submission, verdict, score] = standing.best_in_time;
        total += score.value_or(0);
        cells.push_back(standing.attempts == 0
                            ? Fields()
                            : Fields{{"problem", percent_encoded(problem.id)},
                                     {"score", score_text(score)},
                                     {"shade", verdict == Verdict::accepted ? "full"
                                               : score > 0                  ? "part"
                                               : score                      ? "none"
                                                                            : "open"},
                                     {"late_score", did_better_late(standing) ? score_text(standing.best.score) : ""}});
    }
    return {{"student", student.shown_name()},
            {"name", student.full_name.empty() ? "" : student.name},
            {"user", percent_encoded(student.name)},
            {"total", format_score(total)},
            {"cells", std::move(cells)}};
}

Response grades_page(const GradePages& pages, const RequestContext& context) {
    Grades grades(pages);
    std::erase_if(grades.students, [&](const store::User& student) {
        return !matches_search(student.name + " " + student.full_name, context.query["q"]);
    });
    std::vector<Fields> columns;
    columns.reserve(grades.problems.size());
    for (const auto& problem : grades.problems) {
        columns.push_back({{"id", problem.id}, {"path", problem_path(problem.id)}});
    }
    const Pager pager(context);
    const auto end = std::min(grades.students.size(), pager.first() + Pager::rows);
    std::vector<Fields> rows;
    for (size_t i = pager.first(); i < end; ++i) {
        rows.push_back(student_row(grades, grades.students[i]));
    }
    return pages.renderer.page(context, "grades", "Grades",
                               pager.fields(end < grades.students.size()) + Fields{{"columns", std::move(columns)},
                                                                                   {"students", std::move(rows)},
                                                                                   {"search", context.query["q"]}});
}

Response csv_download(const std::string& name, const std::string& rows) {
    // Without the byte-order mark, Excel misreads every name that is not ASCII.
    return {200,
            "text/csv; charset=utf-8",
            "\xEF\xBB\xBF" + rows,
            {{"Content-Disposition", "attachment; filename=" + name}}};
}

// The first columns are those of `judge grade --format csv`.
Response results_csv(const GradePages& pages, const RequestContext& /*context*/) {
    Grades grades(pages);
    auto rows = csv_line(
        {"student_id", "student", "problem", "status", "verdict", "score", "max_score", "late_score", "attempts"});
    for (const auto& student : grades.students) {
        for (const auto& problem : grades.problems) {
            const auto& standing = grades.at(student, problem);
            const auto& [submission, verdict, score] = standing.best_in_time;
            rows += csv_line(
                {spreadsheet_text(student.name), spreadsheet_text(student.shown_name()), spreadsheet_text(problem.id),
                 std::string(status_of(standing)), std::string(verdict ? code(*verdict) : ""), score_text(score),
                 problem.loaded ? format_score(problem.loaded->problem.max_score) : "",
                 did_better_late(standing) ? score_text(standing.best.score) : "", std::to_string(standing.attempts)});
        }
    }
    return csv_download("results.csv", rows);
}

Response gradebook_csv(const GradePages& pages, const RequestContext& /*context*/) {
    Grades grades(pages);
    std::vector<std::string> cells{"student_id", "student"};
    for (const auto& problem : grades.problems) {
        cells.push_back(spreadsheet_text(problem.id));
    }
    cells.emplace_back("total");
    auto rows = csv_line(cells);
    for (const auto& student : grades.students) {
        cells = {spreadsheet_text(student.name), spreadsheet_text(student.shown_name())};
        double total = 0;
        for (const auto& problem : grades.problems) {
            const auto score = grades.at(student, problem).best_in_time.score;
            total += score.value_or(0);
            cells.push_back(score_text(score));
        }
        cells.push_back(format_score(total));
        rows += csv_line(cells);
    }
    return csv_download("gradebook.csv", rows);
}

} // namespace

std::vector<Route> grade_routes(const GradePages& pages) {
    return {{"GET", "/grades", Access::instructor, bound(pages, grades_page)},
            {"GET", "/grades/results.csv", Access::instructor, bound(pages, results_csv)},
            {"GET", "/grades/gradebook.csv", Access::instructor, bound(pages, gradebook_csv)}};
}

} // namespace judge::web
