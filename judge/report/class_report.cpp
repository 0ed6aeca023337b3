#include "judge/report/class_report.hpp"

#include "judge/base/display.hpp"
#include "judge/report/class_failures.hpp"
#include "judge/result/result_json.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <map>
#include <numeric>

namespace judge {
namespace {

constexpr auto incomplete_message =
    "The result is incomplete, and is no grade: tests that need the absent reference solution were skipped.";

ScoreSummary summarise(std::vector<double> scores) {
    if (scores.empty()) {
        return {};
    }
    std::ranges::sort(scores);
    const auto count = scores.size();
    return {count, std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(count),
            (scores[(count - 1) / 2] + scores[count / 2]) / 2};
}

Result abridge(const Result& result) {
    constexpr size_t most_alike = 3;
    std::map<std::string_view, std::pair<const TestResult*, const TestResult*>> extremes;
    for (const auto& test : result.tests) {
        auto& [slowest, largest] = extremes.try_emplace(test.group, &test, &test).first->second;
        slowest = test.cpu_ms > slowest->cpu_ms ? &test : slowest;
        largest = test.memory_kib > largest->memory_kib ? &test : largest;
    }
    auto shorter = result;
    shorter.tests.clear();
    std::map<std::pair<std::string_view, Verdict>, size_t> alike;
    for (const auto& test : result.tests) {
        const auto [slowest, largest] = extremes[test.group];
        if (++alike[{test.group, test.verdict}] <= most_alike || &test == slowest || &test == largest) {
            shorter.tests.push_back(test);
        }
    }
    return shorter;
}

} // namespace

std::optional<double> StudentGrades::total() const {
    if (assignment) {
        return assignment->doubts.empty() ? std::optional(course::as_number(assignment->score)) : std::nullopt;
    }
    double sum = 0;
    for (const auto& grade : grades) {
        if (grade.needs_attention()) {
            return std::nullopt;
        }
        sum += grade.mark.score.value_or(0);
    }
    return round_score(sum);
}

bool StudentGrades::handed_in() const {
    if (assignment) {
        return assignment->status != course::GradeStatus::missing;
    }
    return std::ranges::any_of(grades, [](const Grade& grade) { return grade.mark.status != HandInStatus::missing; });
}

void ClassReport::record(Grade& grade, const Result& result) const {
    grade.mark = {HandInStatus::judged, result.verdict, result.score};
    if (!result.complete && result.verdict != Verdict::judge_error) {
        grade.mark = {HandInStatus::incomplete, result.verdict};
    }
    grade.message = grade.mark.status == HandInStatus::incomplete ? incomplete_message : result.message;
    grade.language = result.language;
    grade.complete = result.complete;
    grade.groups = result.groups;
    grade.failure = way_of_failing(result);
    for (const auto& test : result.tests) {
        grade.seconds += test.wall_ms / 1000;
    }
    grade.whole = spool->append(to_stored_json(result).compact());
    const auto shorter = abridge(result);
    const bool is_shorter = shorter.tests.size() < result.tests.size();
    grade.abridged = is_shorter ? spool->append(to_stored_json(shorter).compact()) : grade.whole;
}

Result ClassReport::result(const Grade& grade) const {
    return result_from_json(Json::parse(spool->read(grade.whole)));
}

Result ClassReport::abridged_result(const Grade& grade) const {
    return result_from_json(Json::parse(spool->read(grade.abridged)));
}

std::string ClassReport::message(const Grade& grade, View view) const {
    const bool may_hide_data = grade.mark.status == HandInStatus::judged && grade.mark.verdict;
    return may_hide_data && view == View::student ? in_view(abridged_result(grade), view).message : grade.message;
}

double ClassReport::max_total() const {
    if (assignment) {
        return course::as_number(assignment->max_score);
    }
    double sum = 0;
    for (const auto& problem : problems) {
        sum += problem.max_score;
    }
    return round_score(sum);
}

std::string_view status_name(HandInStatus status) {
    constexpr std::array<std::string_view, 4> names{"judged", "missing", "ambiguous", "incomplete"};
    return names.at(static_cast<size_t>(status));
}

std::string mark_text(const Mark& mark) {
    if (!mark.verdict && mark.score) {
        return format_score(*mark.score);
    }
    if (!mark.verdict || mark.status == HandInStatus::incomplete) {
        return std::string(status_name(mark.status));
    }
    return std::string(code(*mark.verdict)) + (mark.score ? " " + format_score(*mark.score) : "");
}

std::string changed_mark_text(const std::optional<Mark>& mark) {
    return mark ? mark_text(*mark) : "not in the class";
}

std::string change_text(const GradeChange& change) {
    return changed_mark_text(change.before) + " -> " + changed_mark_text(change.after);
}

std::string name_and_id(const Student& student) {
    return student.name == student.id || student.name.ends_with(" " + student.id)
               ? student.name
               : fmt::format("{} ({})", student.name, student.id);
}

std::vector<Concern> concerns(const ClassReport& report, View view) {
    std::vector<Concern> all;
    for (size_t student = 0; student < report.students.size(); ++student) {
        const auto& row = report.students[student];
        if (!row.concern.empty()) {
            all.push_back({student, 0, row.assignment->terms.assignment_id, printable_line(row.concern)});
        }
        for (size_t problem = 0; problem < report.problems.size(); ++problem) {
            const auto& grade = row.grades[problem];
            if (!grade.needs_attention() || (row.assignment && row.assignment->lines[problem].is_overridden())) {
                continue;
            }
            const auto message = printable_line(report.message(grade, view));
            if (!all.empty() && all.back().student == student && all.back().message == message) {
                all.back().problems += ", " + report.problems[problem].id;
            } else {
                all.push_back({student, problem, report.problems[problem].id, message});
            }
        }
    }
    return all;
}

ScoreSummary summarise_totals(const ClassReport& report) {
    std::vector<double> scores;
    for (const auto& row : report.students) {
        if (const auto total = row.total(); total && row.handed_in()) {
            scores.push_back(*total);
        }
    }
    return summarise(std::move(scores));
}

ScoreSummary summarise_problem(const ClassReport& report, size_t problem) {
    std::vector<double> scores;
    for (const auto& row : report.students) {
        if (const auto score = row.grades[problem].mark.score) {
            scores.push_back(*score);
        }
    }
    return summarise(std::move(scores));
}

std::optional<size_t> spread_bar(const ClassReport& report, const StudentGrades& row) {
    const auto total = row.total();
    if (!total || !row.handed_in() || report.max_total() <= 0) {
        return std::nullopt;
    }
    return std::min(static_cast<size_t>(std::max(*total, 0.0) * spread_bars / report.max_total()), spread_bars - 1);
}

double class_percentage(const ClassReport& report) {
    double earned = 0;
    double possible = 0;
    for (const auto& row : report.students) {
        if (row.assignment) {
            earned += row.total().value_or(0);
            possible += row.total() ? report.max_total() : 0;
            continue;
        }
        for (size_t i = 0; i < row.grades.size(); ++i) {
            const auto& mark = row.grades[i].mark;
            earned += mark.score.value_or(0);
            possible += mark.verdict && !mark.score ? 0 : report.problems[i].max_score;
        }
    }
    if (possible > 0) {
        return round_score(100 * earned / possible);
    }
    return report.max_total() > 0 ? 0 : 100;
}

} // namespace judge
