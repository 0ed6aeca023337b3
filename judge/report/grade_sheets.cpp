#include "judge/report/grade_sheets.hpp"

#include "judge/base/display.hpp"
#include "judge/report/escape.hpp"

#include <algorithm>

namespace judge {
namespace {

std::string score_cell(std::optional<double> score) {
    return score ? format_score(*score) : "";
}

// The points of each problem and rubric item, as they count in the assignment.
std::vector<std::string> item_cells(const course::AssignmentGrade& grade) {
    std::vector<std::string> cells;
    for (const auto& line : grade.lines) {
        cells.push_back(line.points() && line.doubts.empty() ? course::points_text(*line.points()) : "");
    }
    return cells;
}

std::vector<std::string> problem_cells(const StudentGrades& row) {
    std::vector<std::string> cells;
    for (const auto& grade : row.grades) {
        cells.push_back(score_cell(grade.mark.score));
    }
    return cells;
}

} // namespace

std::string grades_csv(const ClassReport& report, View view) {
    auto csv = csv_line({"student_id", "student", "problem", "status", "verdict", "score", "max_score", "late",
                         "language", "complete", "roster_id", "path", "message"});
    for (const auto& row : report.students) {
        for (size_t i = 0; i < row.grades.size(); ++i) {
            const auto& grade = row.grades[i];
            const auto& mark = grade.mark;
            csv += csv_line({spreadsheet_text(row.student.id), spreadsheet_text(row.student.name),
                             spreadsheet_text(report.problems[i].id), std::string(status_name(mark.status)),
                             mark.verdict ? std::string(code(*mark.verdict)) : "", score_cell(mark.score),
                             format_score(report.problems[i].max_score), grade.late ? "true" : "false",
                             spreadsheet_text(grade.language), grade.complete ? "true" : "false",
                             spreadsheet_text(row.student.roster_id), spreadsheet_text(printable_line(grade.path)),
                             spreadsheet_text(printable_line(report.message(grade, view)))});
        }
    }
    return csv;
}

std::string totals_csv(const ClassReport& report) {
    std::vector<std::string> cells{"student_id", "student", "roster_id"};
    for (const auto& problem : report.problems) {
        cells.push_back(spreadsheet_text(problem.id));
    }
    for (size_t i = report.problems.size(); report.assignment && i < report.assignment->lines.size(); ++i) {
        cells.push_back(spreadsheet_text(report.assignment->lines[i].id));
    }
    cells.insert(cells.end(), {"total", "max_total", "late", "needs_attention"});
    if (report.assignment) {
        cells.insert(cells.end(), {"status", "doubts"});
    }
    auto csv = csv_line(cells);
    for (const auto& row : report.students) {
        cells = {spreadsheet_text(row.student.id), spreadsheet_text(row.student.name),
                 spreadsheet_text(row.student.roster_id)};
        std::ranges::copy(row.assignment ? item_cells(*row.assignment) : problem_cells(row), std::back_inserter(cells));
        cells.insert(cells.end(), {score_cell(row.total()), format_score(report.max_total()),
                                   std::ranges::any_of(row.grades, &Grade::late) ? "true" : "false",
                                   row.total() ? "false" : "true"});
        if (row.assignment) {
            cells.insert(cells.end(), {std::string(name_of(row.assignment->status)), names_of(row.assignment->doubts)});
        }
        csv += csv_line(cells);
    }
    return csv;
}

} // namespace judge
