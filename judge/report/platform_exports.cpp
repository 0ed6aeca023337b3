#include "judge/report/platform_exports.hpp"

#include "judge/base/csv.hpp"
#include "judge/base/text.hpp"
#include "judge/report/escape.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace judge {
namespace {

constexpr std::string_view not_handed_in = "Not handed in";
constexpr std::string_view marked_by_hand = "Marked by hand";
constexpr std::string_view and_late = " and late";

std::optional<double> scaled_total(const ClassReport& report, const StudentGrades& row, std::optional<double> out_of) {
    const bool is_sure = row.assignment ? row.assignment->is_sure() : row.handed_in();
    const auto total = is_sure && report.max_total() > 0 ? row.total() : std::nullopt;
    return total && out_of ? *total * *out_of / report.max_total() : total;
}

std::string assignment_comment(const course::AssignmentGrade& grade) {
    std::vector<std::string> parts;
    for (const auto& line : grade.lines) {
        const auto outcome = line.mark.points ? marked_by_hand
                             : line.counted   ? full_name(line.counted->verdict.value())
                                              : not_handed_in;
        parts.push_back(fmt::format("{}: {}{}, {} of {}.", markup_text(line.id), outcome,
                                    line.lateness.is_late() && !line.mark.points ? and_late : "",
                                    course::points_text(line.points().value_or(0)), course::points_text(line.worth)));
    }
    return join(parts, " ");
}

// Moodle shows comments as HTML.
std::string comment_for(const ClassReport& report, const StudentGrades& row) {
    if (row.assignment) {
        return assignment_comment(*row.assignment);
    }
    std::vector<std::string> parts;
    for (size_t i = 0; i < row.grades.size(); ++i) {
        const auto& mark = row.grades[i].mark;
        parts.push_back(fmt::format("{}: {}, {} of {}.", markup_text(report.problems[i].id),
                                    mark.verdict ? full_name(*mark.verdict) : not_handed_in,
                                    format_score(mark.score.value_or(0)), format_score(report.problems[i].max_score)));
    }
    return join(parts, " ");
}

// The length of ": Wrong answer, 40 of 100." at the start of text in lower case, or 0.
size_t outcome_length(std::string_view text) {
    auto rest = text;
    const auto take = [&](std::string_view start) {
        const bool is_there = rest.starts_with(start);
        rest.remove_prefix(is_there ? start.size() : 0);
        return is_there;
    };
    const auto take_digits = [&] {
        const auto count = std::min(rest.find_first_not_of("0123456789"), rest.size());
        rest.remove_prefix(count);
        return count > 0;
    };
    const auto take_score = [&] {
        return take_digits() && (rest.size() < 2 || !is_digit(rest[1]) || !take(".") || take_digits());
    };
    bool has_verdict = take(": " + to_lower(not_handed_in)) || take(": " + to_lower(marked_by_hand));
    for (int verdict = 0; !has_verdict && verdict < static_cast<int>(Verdict::skipped); ++verdict) {
        has_verdict = take(": " + to_lower(full_name(static_cast<Verdict>(verdict))));
    }
    take(and_late);
    const bool is_whole = has_verdict && take(", ") && take_score() && take(" of ") && take_score() && take(".");
    return is_whole ? text.size() - rest.size() : 0;
}

// The length of the problem's id with which the text ends.
size_t trailing_id_length(std::string_view text, const ClassReport& report) {
    auto length = text.size() - (text.find_last_of(" \t\n>") + 1);
    const auto consider = [&](const std::string& item) {
        const auto id = markup_text(item);
        length = text.ends_with(id) ? std::max(length, id.size()) : length;
    };
    for (const auto& problem : report.problems) {
        consider(problem.id);
    }
    for (size_t i = 0; report.assignment && i < report.assignment->lines.size(); ++i) {
        consider(report.assignment->lines[i].id);
    }
    return length;
}

// What an earlier run wrote gives way to the new comment. What an instructor wrote stays.
std::string renewed_comment(std::string_view old, const ClassReport& report, const StudentGrades& row) {
    const auto lower = to_lower(old);
    std::string renewed;
    size_t done = 0;
    for (auto at = old.find(':'); at != std::string_view::npos; at = old.find(':', at + 1)) {
        if (const auto length = outcome_length(std::string_view(lower).substr(at)); length > 0) {
            auto before = old.substr(done, at - done);
            before.remove_suffix(trailing_id_length(before, report));
            renewed += done == 0 ? std::string(before) + comment_for(report, row) : std::string(trim_end(before));
            done = at + length;
        }
    }
    return trim(old).empty() ? comment_for(report, row) : renewed.append(old.substr(done));
}

void warn_if_empty(ImportFile& file, std::string_view name, const ClassReport& report, std::string_view otherwise) {
    const bool has_totals = std::ranges::any_of(
        report.students, [&](const StudentGrades& row) { return scaled_total(report, row, {}).has_value(); });
    const std::string_view without_totals =
        report.max_total() > 0 ? (report.assignment ? "nobody's grade is final." : "nobody has a total.")
                               : "these problems are worth no points.";
    file.warnings = {fmt::format("{} lists no students' grades, so there is nothing to import: {}", name,
                                 has_totals ? otherwise : without_totals)};
}

} // namespace

ImportFile moodle_export(const ClassReport& report, const MoodleWorksheet& worksheet) {
    std::map<std::string_view, const StudentGrades*> students;
    for (const auto& row : report.students) {
        students.emplace(row.student.moodle_id, &row);
    }
    ImportFile file{csv_line(worksheet.headings)};
    bool has_grades = false;
    for (auto [participant, cells] : worksheet.rows) {
        const auto student = students.find(participant);
        const auto total =
            student == students.end() ? std::nullopt : scaled_total(report, *student->second, worksheet.maximum);
        if (total) {
            has_grades = true;
            cells[worksheet.grade_column] =
                replace_all(format_score(*total), ".", worksheet.has_decimal_comma ? "," : ".");
        }
        if (const auto column = worksheet.comment_column; total && column) {
            cells[*column] = renewed_comment(cells[*column], report, *student->second);
        }
        for (size_t column = 0; column < cells.size(); ++column) {
            // Moodle writes "-" for "never", and reads the comments back.
            const bool read_back =
                cells[column] == "-" || column == worksheet.grade_column || column == worksheet.comment_column;
            cells[column] = read_back ? cells[column] : spreadsheet_text(cells[column]);
        }
        file.csv += csv_line(cells);
    }
    if (!has_grades) {
        warn_if_empty(file, "moodle.csv", report,
                      "nobody with a total was found in the worksheet. It has to be this assignment's, and for teams "
                      "it needs its column Group.");
    }
    return file;
}

ImportFile canvas_export(const ClassReport& report, const CanvasColumn& column) {
    ImportFile file{
        csv_line({"Student", "ID", "SIS User ID", "SIS Login ID", "Section", spreadsheet_text(column.heading)}) +
        csv_line({"Points Possible", "", "", "", "", format_score(column.maximum.value_or(report.max_total()))})};
    bool has_grades = false;
    for (const auto& row : report.students) {
        const auto total = scaled_total(report, row, column.maximum);
        // Importing an empty cell would wipe a grade that was given by hand.
        if (total && !row.student.canvas_id.empty()) {
            has_grades = true;
            file.csv +=
                csv_line({spreadsheet_text(row.student.name), row.student.canvas_id, "", "", "", format_score(*total)});
        } else if (total) {
            file.warnings.push_back(name_and_id(row.student) + " is left out of canvas.csv, for want of a Canvas id.");
        }
    }
    if (!has_grades) {
        const bool is_anonymous =
            std::ranges::any_of(report.students, [](const StudentGrades& row) { return row.student.is_anonymous; });
        warn_if_empty(file, "canvas.csv", report,
                      is_anonymous
                          ? "the download is anonymous, so it has no Canvas ids."
                          : "nobody with a total has a Canvas id; pass Canvas's gradebook export as --roster.");
    }
    return file;
}

} // namespace judge
