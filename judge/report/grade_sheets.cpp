#include "judge/report/grade_sheets.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/report/escape.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>

namespace judge {
namespace {

std::string score_cell(std::optional<double> score) {
    return score ? format_score(*score) : "";
}

std::optional<double> scaled_total(const ClassReport& report, const StudentGrades& row, std::optional<double> out_of) {
    const auto total = row.handed_in() ? row.total() : std::nullopt;
    return total && out_of && report.max_total() > 0 ? *total * *out_of / report.max_total() : total;
}

// "Participant 123", in any language.
std::string participant_in(std::string_view cell) {
    const auto digits = cell.find_last_not_of("0123456789") + 1;
    return digits == 0 || contains(cell, "@") ? "" : std::string(cell.substr(digits));
}

std::optional<double> local_number(std::string_view cell) {
    return parse_number(replace_all(cell, ",", "."));
}

std::optional<size_t> column_headed(const CsvRow& headings, std::initializer_list<std::string_view> names) {
    for (size_t column = 0; column < headings.cells.size(); ++column) {
        if (std::ranges::find(names, fold_case(headings.cell(column))) != names.end()) {
            return column;
        }
    }
    return std::nullopt;
}

// Moodle shows comments as HTML.
std::string comment_for(const ClassReport& report, const StudentGrades& row) {
    std::vector<std::string> parts;
    for (size_t i = 0; i < row.grades.size(); ++i) {
        const auto& mark = row.grades[i].mark;
        parts.push_back(fmt::format("{}: {}, {} of {}.", markup_text(report.problems[i].id),
                                    mark.verdict ? full_name(*mark.verdict) : "Not handed in",
                                    format_score(mark.score.value_or(0)), format_score(report.problems[i].max_score)));
    }
    return join(parts, " ");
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
    cells.insert(cells.end(), {"total", "max_total", "late", "needs_attention"});
    auto csv = csv_line(cells);
    for (const auto& row : report.students) {
        cells = {spreadsheet_text(row.student.id), spreadsheet_text(row.student.name),
                 spreadsheet_text(row.student.roster_id)};
        for (const auto& grade : row.grades) {
            cells.push_back(score_cell(grade.mark.score));
        }
        cells.insert(cells.end(), {score_cell(row.total()), format_score(report.max_total()),
                                   std::ranges::any_of(row.grades, &Grade::late) ? "true" : "false",
                                   row.total() ? "false" : "true"});
        csv += csv_line(cells);
    }
    return csv;
}

MoodleWorksheet::MoodleWorksheet(const std::filesystem::path& file) : rows_(read_csv(file).rows) {
    const auto fail = [&](const std::string& cause) {
        throw InputError({file.string()}, cause + "; use the file from Moodle's 'Download grading worksheet'");
    };
    if (rows_.size() < 2) {
        fail("this worksheet lists no students");
    }
    const auto in_every_row = [&](const auto& holds) { return std::all_of(rows_.begin() + 1, rows_.end(), holds); };
    identifier_ = column_headed(rows_[0], {"identifier"}).value_or(0);
    if (!in_every_row([&](const CsvRow& row) { return !participant_in(row.cell(identifier_)).empty(); })) {
        fail("there is no column Identifier with a 'Participant <number>' in every row");
    }
    auto grade = column_headed(rows_[0], {"grade", "cijfer", "bewertung", "note", "calificación"});
    // In any language, the maximum follows the grade, and is one number with decimals all the way down.
    for (size_t column = grade.value_or(identifier_ + 1) + 1; column < rows_[0].cells.size() && !maximum_; ++column) {
        const auto first = rows_[1].cell(column);
        const bool plausible = grade ? column == *grade + 1 : first.find_first_of(".,") != std::string_view::npos;
        if (plausible && local_number(first).value_or(0) > 0 &&
            in_every_row([&](const CsvRow& row) { return row.cell(column) == first; })) {
            // A grade that everybody already has is followed by the true maximum.
            maximum_ = !grade && local_number(rows_[1].cell(column + 1)) ? column + 1 : column;
        }
    }
    if (!grade && !maximum_) {
        fail("there is no column Grade");
    }
    if (column_headed(rows_[0], {"scale"})) {
        throw InputError({file.string()}, "this assignment is graded on a scale; only points can be filled in");
    }
    grade_ = grade ? *grade : *maximum_ - 1;
    comments_ = column_headed(rows_[0], {"feedback comments"});
}

ImportFile MoodleWorksheet::filled_in(const ClassReport& report, std::optional<double> out_of) const {
    const bool by_participant = report.layout == "moodle";
    std::map<std::string, const StudentGrades*> students;
    for (const auto& row : report.students) {
        students.emplace(fold_case(row.student.id), &row);
        if (!by_participant && !row.student.roster_id.empty()) {
            students.emplace(fold_case(row.student.roster_id), &row);
        }
    }
    const auto student_in = [&](const CsvRow& row) -> const StudentGrades* {
        for (size_t column = 0; column < (by_participant ? 1 : grade_); ++column) {
            const auto found =
                students.find(by_participant ? participant_in(row.cell(identifier_)) : fold_case(row.cell(column)));
            if (found != students.end()) {
                return found->second;
            }
        }
        return nullptr;
    };
    ImportFile file{csv_line(rows_[0].cells)};
    std::set<const StudentGrades*> listed;
    for (size_t i = 1; i < rows_.size(); ++i) {
        auto cells = rows_[i].cells;
        cells.resize(std::max(cells.size(), rows_[0].cells.size()));
        const auto* student = student_in(rows_[i]);
        listed.insert(student);
        const auto maximum = maximum_ ? rows_[i].cell(*maximum_) : "";
        if (const auto total = student == nullptr
                                   ? std::nullopt
                                   : scaled_total(report, *student, maximum_ ? local_number(maximum) : out_of)) {
            cells[grade_] = replace_all(format_score(*total), ".", contains(maximum, ",") ? "," : ".");
            if (comments_ && rows_[i].cell(*comments_).empty()) {
                cells[*comments_] = comment_for(report, *student);
            }
        }
        for (size_t column = 0; column < cells.size(); ++column) {
            // Moodle writes "-" for "never", and reads the comments back.
            const bool read_back = cells[column] == "-" || column == grade_ || column == comments_;
            cells[column] = read_back ? cells[column] : spreadsheet_text(cells[column]);
        }
        file.csv += csv_line(cells);
    }
    for (const auto& row : report.students) {
        if (row.handed_in() && !listed.contains(&row)) {
            file.warnings.push_back(name_and_id(row.student) + " is not in the Moodle worksheet.");
        }
    }
    return file;
}

ImportFile canvas_gradebook(const ClassReport& report, const std::string& column, std::optional<double> out_of) {
    ImportFile file{csv_line({"Student", "ID", "SIS User ID", "SIS Login ID", "Section", spreadsheet_text(column)}) +
                    csv_line({"Points Possible", "", "", "", "", format_score(out_of.value_or(report.max_total()))})};
    const auto headings_size = file.csv.size();
    for (const auto& row : report.students) {
        const auto total = scaled_total(report, row, out_of);
        const auto& id = report.layout == "canvas" ? row.student.id : row.student.roster_id;
        // Importing an empty cell would wipe a grade that was given by hand.
        if (total && !id.empty() && std::ranges::all_of(id, is_digit)) {
            file.csv += csv_line({spreadsheet_text(row.student.name), id, "", "", "", format_score(*total)});
        } else if (total) {
            file.warnings.push_back(name_and_id(row.student) +
                                    " has no Canvas id; pass Canvas's gradebook export as --roster.");
        }
    }
    if (file.csv.size() == headings_size) {
        file.warnings = {std::string("canvas.csv lists no students, so there is nothing to import: ") +
                         (file.warnings.empty()
                              ? "nobody has a total."
                              : "nobody with a total has a Canvas id; pass Canvas's gradebook export as --roster.")};
    }
    return file;
}

} // namespace judge
