#include "judge/web/render/result_fields.hpp"

#include "judge/base/text.hpp"
#include "judge/web/render/views.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge::web {
namespace {

// In one group, of those that failed and of those that did not.
constexpr size_t most_tests_shown = 60;

// The style sheet marks headings, and the two sides of a difference where they stand right under each other.
std::string_view line_style(const Section& section, bool is_first_line) {
    if (section.layout == Section::Layout::block || section.layout == Section::Layout::title) {
        return is_first_line ? "heading" : "plain";
    }
    if (section.kind == Section::Kind::expected) {
        return "expected";
    }
    return section.kind == Section::Kind::actual ? "got" : "plain";
}

std::vector<Fields> styled_lines(const Details& details) {
    std::vector<Fields> lines;
    for (const auto& section : details) {
        const auto text = section_text(section);
        const size_t first = lines.size();
        for (const auto line : split_lines(text)) {
            lines.push_back({{"line", line}, {"kind", line_style(section, lines.size() == first)}});
        }
    }
    return lines;
}

Fields group_fields(const Result& result, const GroupResult& group) {
    std::vector<Fields> tests;
    std::array<size_t, 2> seen{};
    for (const auto& test : result.tests) {
        if (test.group == group.name && ++seen[is_failure(test.verdict) ? 1 : 0] <= most_tests_shown) {
            tests.push_back(
                Fields{{"test", test.name}, {"message", test.message}, {"details", details_text(test.details)}} +
                verdict_fields(test.verdict) + usage_fields(test.cpu_ms, test.memory_kib));
        }
    }
    const auto left_out = group.total - std::min(group.total, tests.size());
    const auto points = fmt::format("{} / {} points", format_score(group.score), format_score(group.max_score));
    return verdict_fields(group.verdict) + Fields{{"group", group.name},
                                                  {"hidden", !group.visible},
                                                  {"passed", group.passed},
                                                  {"total", group.total},
                                                  {"points", group.max_score > 0 ? points : ""},
                                                  {"left_out", left_out > 0 ? count_of(left_out, "test") : ""},
                                                  {"tests", std::move(tests)}};
}

} // namespace

Fields result_fields(const Result& result) {
    std::vector<Fields> groups;
    for (const auto& group : result.groups) {
        if (result.verdict != Verdict::compile_error && result.verdict != Verdict::judge_error) {
            groups.push_back(group_fields(result, group));
        }
    }
    std::vector<Fields> counterexample;
    if (const auto& found = result.counterexample) {
        counterexample.push_back({{"input", found->input}, {"expected", found->expected}, {"actual", found->actual}});
    }
    const auto first = std::ranges::find(result.tests, result.verdict, &TestResult::verdict);
    const bool has_failing_test = is_failure(result.verdict) && first != result.tests.end();
    return {{"failing_test", has_failing_test ? first->name + (first->visible ? "" : " (hidden)") : ""},
            {"message", result.message},
            {"start", result.start ? start_text(*result.start) : ""},
            {"start_is_guess", result.start && result.start->is_guess()},
            {"lines", styled_lines(result.details)},
            {"counterexample", std::move(counterexample)},
            {"groups", std::move(groups)},
            {"incomplete", !result.complete},
            {"time_scale", result.time_scale != 1 ? fmt::format("{}", result.time_scale) : ""}};
}

} // namespace judge::web
