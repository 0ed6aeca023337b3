#include "judge/report/class_html_overview.hpp"

#include "judge/base/text.hpp"
#include "judge/report/class_failures.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <map>

namespace judge {
namespace {

double percent_of(size_t part, size_t whole) {
    return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

std::string one_decimal(double number) {
    return fmt::format("{:.1f}", number);
}

bool is_all_accepted(const StudentGrades& row) {
    return std::ranges::all_of(row.grades,
                               [](const Grade& grade) { return shown_verdict(grade.mark) == Verdict::accepted; });
}

std::vector<Fields> average_fields(const ClassReport& report) {
    const auto totals = summarise_totals(report);
    const auto average = [&](std::string_view name, double score) {
        return Fields{{"name", name}, {"score", totals.count == 0 ? "" : one_decimal(score)}};
    };
    return {average("mean", totals.mean), average("median", totals.median)};
}

std::vector<Fields> head_count_fields(const ClassReport& report) {
    const auto perfect = std::ranges::count_if(report.students, is_all_accepted);
    const auto absent = std::ranges::count(report.students, false, &StudentGrades::handed_in);
    const auto attention = std::ranges::count_if(report.students, [](const auto& row) { return !row.total(); });
    return {Fields{{"tag", "perfect"}, {"label", "All accepted"}, {"name", "all accepted"}, {"count", perfect}},
            Fields{{"tag", "absent"}, {"label", "Handed in nothing"}, {"name", "handed in nothing"}, {"count", absent}},
            Fields{{"tag", "attention"},
                   {"label", "Needs attention"},
                   {"name", "need attention"},
                   {"count", attention},
                   {"urgent", attention > 0}}};
}

std::vector<Fields> spread_fields(const ClassReport& report) {
    // The tallest bar leaves space for its figure.
    constexpr double tallest = 0.85;
    std::array<size_t, spread_bars> counts{};
    for (const auto& row : report.students) {
        if (const auto bar = spread_bar(report, row)) {
            ++counts.at(*bar);
        }
    }
    std::vector<Fields> bars;
    for (size_t bar = 0; bar < spread_bars; ++bar) {
        bars.push_back({{"tag", fmt::format("bar{}", bar)},
                        {"label", fmt::format("{}% to {}%", bar * 10, bar * 10 + 10)},
                        {"count", counts.at(bar)},
                        {"height", one_decimal(percent_of(counts.at(bar), std::ranges::max(counts)) * tallest)}});
    }
    return bars;
}

std::vector<Fields> mark_count_fields(const ClassReport& report, size_t problem) {
    std::map<std::pair<HandInStatus, std::optional<Verdict>>, size_t> counts;
    for (const auto& row : report.students) {
        ++counts[{row.grades[problem].mark.status, shown_verdict(row.grades[problem].mark)}];
    }
    std::vector<Fields> marks;
    for (const auto& [kind, count] : counts) {
        const auto name = mark_class({kind.first, kind.second});
        marks.push_back({{"tag", fmt::format("p{}{}", problem, name)},
                         {"label", fmt::format("{}: {}", report.problems[problem].id,
                                               kind.second ? full_name(*kind.second) : name)},
                         {"mark", name},
                         {"count", count}});
    }
    return marks;
}

std::vector<Fields> pass_rate_fields(const ClassReport& report, size_t problem) {
    std::vector<std::pair<std::string, size_t>> passes;
    size_t judged = 0;
    for (const auto& row : report.students) {
        const auto& grade = row.grades[problem];
        judged += grade.mark.score ? 1 : 0;
        for (size_t i = 0; grade.mark.score && i < grade.groups.size(); ++i) {
            if (i == passes.size()) {
                passes.emplace_back(grade.groups[i].name, 0);
            }
            passes[i].second += grade.groups[i].verdict == Verdict::accepted ? 1 : 0;
        }
    }
    std::vector<Fields> rates;
    for (size_t i = 0; i < passes.size(); ++i) {
        const auto& [name, passed] = passes[i];
        rates.push_back({{"tag", fmt::format("p{}g{}", problem, i)},
                         {"label", fmt::format("{}: did not pass {}", report.problems[problem].id, name)},
                         {"group", name},
                         {"width", one_decimal(percent_of(passed, judged))},
                         {"percent", passed * 100 / judged}});
    }
    return rates;
}

std::vector<Fields> problem_card_fields(const ClassReport& report) {
    std::vector<Fields> cards;
    for (size_t index = 0; index < report.problems.size(); ++index) {
        const auto& problem = report.problems[index];
        const auto scores = summarise_problem(report, index);
        cards.push_back({{"id", problem.id},
                         {"name", problem.title},
                         {"mean", scores.count == 0 ? "" : one_decimal(scores.mean)},
                         {"max_score", format_score(problem.max_score)},
                         {"marks", mark_count_fields(report, index)},
                         {"rates", pass_rate_fields(report, index)}});
    }
    return cards;
}

std::vector<Fields> common_failure_fields(const ClassReport& report) {
    constexpr size_t most_groups = 12;
    const auto groups = failure_groups(report, 2);
    std::vector<Fields> failures;
    for (size_t i = 0; i < std::min(groups.size(), most_groups); ++i) {
        const auto& [problem, way, students] = groups[i];
        const auto& id = report.problems[problem].id;
        failures.push_back({{"tag", fmt::format("p{}f{}", problem, way.key)},
                            {"label", id + ": " + way.heading(View::instructor)},
                            {"students", count_of(students.size(), "student")},
                            {"id", id},
                            {"description", way.heading(View::instructor)}});
    }
    return failures;
}

} // namespace

Fields overview_fields(const ClassReport& report) {
    return {{"student_count", report.students.size()},
            {"max_total", format_score(report.max_total())},
            {"averages", average_fields(report)},
            {"head_counts", head_count_fields(report)},
            {"bars", spread_fields(report)},
            {"problems", problem_card_fields(report)},
            {"failures", common_failure_fields(report)}};
}

std::string filter_tags(const ClassReport& report, const StudentGrades& row) {
    std::string tags = fmt::format("{}{}", row.total() ? "" : " attention", row.handed_in() ? "" : " absent");
    if (const auto bar = spread_bar(report, row)) {
        tags += fmt::format(" bar{}", *bar);
    }
    for (size_t problem = 0; problem < row.grades.size(); ++problem) {
        const auto& grade = row.grades[problem];
        tags += fmt::format(" p{}{}", problem, mark_class(grade.mark));
        tags += grade.needs_attention() ? fmt::format(" p{}attention", problem) : "";
        tags += grade.late ? fmt::format(" late p{}late", problem) : "";
        tags += grade.failure.key.empty() ? "" : fmt::format(" p{}f{}", problem, grade.failure.key);
        for (size_t group = 0; grade.mark.score && group < grade.groups.size(); ++group) {
            tags += grade.groups[group].verdict == Verdict::accepted ? "" : fmt::format(" p{}g{}", problem, group);
        }
    }
    return tags + (is_all_accepted(row) ? " perfect" : " imperfect");
}

std::optional<Verdict> shown_verdict(const Mark& mark) {
    return mark.status == HandInStatus::incomplete ? std::nullopt : mark.verdict;
}

std::string mark_class(const Mark& mark) {
    return std::string(shown_verdict(mark) ? code(*mark.verdict) : status_name(mark.status));
}

} // namespace judge
