#include "judge/report/class_text.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/course/sentences.hpp"
#include "judge/report/class_failures.hpp"
#include "judge/report/result_text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>
#include <utility>

namespace judge {
namespace {

using Rows = std::vector<std::vector<std::string>>;

constexpr size_t most_listed = 40;
constexpr size_t most_message_bytes = 110;

std::string shortened(std::string_view text, size_t most_bytes) {
    const auto kept = first_bytes(text, most_bytes);
    return printable_line(kept) + (kept.size() < text.size() ? "..." : "");
}

std::string label(const Student& student) {
    return shortened(student.name, 48) + name_and_id(student).substr(student.name.size());
}

// "WA   40", with the scores of a column under one another.
std::string grade_cell(const Grade& grade, size_t score_width, const Style& style) {
    const auto& mark = grade.mark;
    const auto late = grade.late ? " late" : "";
    if (!mark.verdict || mark.status == HandInStatus::incomplete) {
        return style.as(mark.needs_attention() ? Verdict::judge_error : Verdict::skipped, mark_text(mark)) + late;
    }
    return fmt::format("{} {:>{}}{}", style.as(*mark.verdict, fmt::format("{:<3}", code(*mark.verdict))),
                       mark.score ? format_score(*mark.score) : "", score_width, late);
}

std::string grade_table(const ClassReport& report, const Style& style, View view) {
    const bool one_problem = report.has_one_score();
    Rows rows{{style.bold("Student")}};
    for (const auto& row : report.students) {
        rows.push_back({label(row.student)});
    }
    std::vector<std::string> accepted{style.dim("Accepted")};
    std::vector<std::string> means{style.dim("Mean")};
    for (size_t problem = 0; problem < report.problems.size(); ++problem) {
        size_t width = 1;
        size_t passes = 0;
        for (const auto& row : report.students) {
            width = std::max(width, format_score(row.grades[problem].mark.score.value_or(0)).size());
            const auto& mark = row.grades[problem].mark;
            passes += mark.score && mark.verdict == Verdict::accepted ? 1 : 0;
        }
        rows[0].push_back(style.bold(printable_line(report.problems[problem].id)));
        for (size_t student = 0; student < report.students.size(); ++student) {
            rows[student + 1].push_back(grade_cell(report.students[student].grades[problem], width, style));
        }
        const auto scores = summarise_problem(report, problem);
        accepted.push_back(fmt::format("{} of {}", passes, scores.count));
        means.push_back(scores.count == 0 ? "-" : fmt::format("{:.1f}", scores.mean));
    }
    rows[0].push_back(one_problem ? "" : style.bold("Total/" + format_score(report.max_total())));
    for (size_t student = 0; student < report.students.size(); ++student) {
        const auto& row = report.students[student];
        if (!one_problem) {
            rows[student + 1].push_back(row.total() ? style.bold(format_score(*row.total())) : "?");
        } else if (row.grades[0].mark.verdict != Verdict::accepted || row.grades[0].needs_attention()) {
            rows[student + 1].push_back(style.dim(shortened(report.message(row.grades[0], view), most_message_bytes)));
        }
    }
    if (const auto totals = summarise_totals(report); !one_problem && totals.count > 0) {
        means.push_back(fmt::format("{:.1f}", totals.mean));
    }
    rows.insert(rows.end(), {{}, accepted, means});
    return format_table(rows, std::string(report.problems.size() + 1, 'l') + (one_problem ? "l" : "r"));
}

std::string legend(const ClassReport& report) {
    std::set<Verdict> verdicts;
    for (const auto& row : report.students) {
        for (const auto& grade : row.grades) {
            verdicts.insert(grade.mark.verdict.value_or(Verdict::accepted));
        }
    }
    std::string text;
    for (const auto verdict : verdicts) {
        const auto item = fmt::format("{} {}", code(verdict), to_lower(full_name(verdict)));
        const bool fits = text.size() - (text.rfind('\n') + 1) + item.size() < 78;
        text += (text.empty() ? "" : fits ? ", " : ",\n") + item;
    }
    return text;
}

std::string section(std::string_view title, Rows rows, const Style& style, size_t most = most_listed) {
    if (rows.empty()) {
        return "";
    }
    const auto count = rows.size();
    rows.resize(std::min(count, most));
    return fmt::format(
        "\n{}\n{}{}", style.bold(title), format_table(rows, "", "  "),
        count > most
            ? style.dim(fmt::format("  and {} more; --out and --format json list them all", count - most)) + "\n"
            : "");
}

std::string failures(const ClassReport& report, const Style& style, View view) {
    Rows rows;
    for (const auto& row : report.students) {
        for (size_t i = 0; i < row.grades.size(); ++i) {
            const auto& mark = row.grades[i].mark;
            if (mark.score && is_failure(*mark.verdict)) {
                rows.push_back({label(row.student), report.problems[i].id, style.as(*mark.verdict, code(*mark.verdict)),
                                shortened(report.message(row.grades[i], view), most_message_bytes)});
            }
        }
    }
    // The table of a single problem has these already.
    return report.has_one_score() ? "" : section("What went wrong", rows, style);
}

// Where the total is not simply the scores on the assignment's scale.
std::string adjustments(const ClassReport& report, const Style& style) {
    Rows rows;
    for (const auto& row : report.students) {
        for (size_t i = 0; row.assignment && i < row.grades.size(); ++i) {
            const auto& line = row.assignment->lines[i];
            if (line.lateness.is_late() || line.is_overridden()) {
                rows.push_back({label(row.student), printable_line(line.id),
                                course::points_text(line.points().value_or(0)), course::account_of(line)});
            }
        }
    }
    return section("Late work and overrides", rows, style);
}

std::string attention(const ClassReport& report, const Style& style, View view) {
    const auto all = concerns(report, view);
    std::map<std::pair<std::string, std::string>, size_t> counts;
    for (const auto& concern : all) {
        ++counts[{concern.problems, concern.message}];
    }
    Rows rows;
    for (const auto& concern : all) {
        // A fault of a problem hits everybody alike, and is said once.
        if (auto& count = counts[{concern.problems, concern.message}]; count > 0) {
            const auto who = count > 10 ? count_of(std::exchange(count, 0), "student")
                                        : label(report.students[concern.student].student);
            rows.push_back({who, concern.problems + ": " + concern.message});
        }
    }
    return section("Needs attention, and has no total yet", rows, style);
}

std::string common_failures(const ClassReport& report, const Style& style, View view) {
    constexpr size_t most_groups = 10;
    Rows rows;
    for (const auto& group : failure_groups(report, 2)) {
        rows.push_back({printable_line(report.problems[group.problem].id),
                        fmt::format("{}: {}", count_of(group.students.size(), "student"), group.way.heading(view))});
    }
    return section("Common failures", rows, style, most_groups);
}

std::string changes(const ClassReport& report, const Style& style) {
    if (!report.changes) {
        return "";
    }
    Rows rows;
    for (const auto& change : *report.changes) {
        rows.push_back({label(change.student), printable_line(change.problem), change_text(change)});
    }
    return rows.empty() ? "\nNo grade changed since the last run.\n"
                        : section("Changed since the last run", rows, style, SIZE_MAX);
}

std::string skipped_files(const ClassReport& report, const Style& style) {
    // A few are worth a look even if they are routine.
    const bool all = report.skipped.size() <= 10;
    Rows rows;
    for (const auto& file : report.skipped) {
        if (all || !file.routine) {
            rows.push_back({printable_line(file.path) + ": " + printable_line(file.reason)});
        }
    }
    const auto routine = report.skipped.size() - rows.size();
    return section("Skipped", rows, style) +
           (routine == 0 ? ""
                         : fmt::format("\nLeft aside as clutter, other kinds of file or earlier attempts: {}. "
                                       "--out and --format json list them.\n",
                                       routine));
}

} // namespace

std::string class_text(const ClassReport& report, const Style& style, View view) {
    return grade_table(report, style, view) + "\n" + style.dim(legend(report)) + "\n" +
           common_failures(report, style, view) + failures(report, style, view) + adjustments(report, style) +
           attention(report, style, view) + changes(report, style) + skipped_files(report, style);
}

std::string feedback_text(const ClassReport& report, const StudentGrades& row) {
    auto text = fmt::format("Feedback for {}\n", name_and_id(row.student));
    text += row.total()
                ? fmt::format("Total: {} of {} points\n", format_score(*row.total()), format_score(report.max_total()))
                : "There is no total yet: your instructor has to look at this first.\n";
    if (row.assignment && row.total()) {
        text += fmt::format("\n{}\n", printable(join(course::account_of(*row.assignment), "\n")));
    }
    for (size_t i = 0; i < row.grades.size(); ++i) {
        const auto& grade = row.grades[i];
        const auto& title = report.problems[i].title;
        text += fmt::format("\n{}\n{}\n", title, std::string(display_width(title), '='));
        text += grade.mark.verdict ? result_text(in_view(report.abridged_result(grade), View::student))
                                   : fmt::format("{}: not judged. {}\n", printable_line(report.problems[i].id),
                                                 printable_line(grade.message));
        text += grade.late ? "\nIt was handed in late.\n" : "";
    }
    return text;
}

} // namespace judge
