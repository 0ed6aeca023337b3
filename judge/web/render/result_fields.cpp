#include "judge/web/render/result_fields.hpp"

#include "judge/base/text.hpp"
#include "judge/web/render/detail_lines.hpp"
#include "judge/web/render/views.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge::web {
namespace {

// In one group, of those that failed and of those that did not.
constexpr size_t most_tests_shown = 60;

Fields group_fields(const Result& result, const GroupResult& group) {
    std::vector<Fields> tests;
    std::array<size_t, 2> seen{};
    for (const auto& test : result.tests) {
        if (test.group == group.name && ++seen[is_failure(test.verdict) ? 1 : 0] <= most_tests_shown) {
            tests.push_back(
                Fields{{"test", test.name}, {"message", test.message}, {"lines", detail_lines(test.details)}} +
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

// The lines of the code that the result points to, for a list and for the editor.
std::vector<Fields> place_fields(const Result& result) {
    constexpr size_t most_places = 20;
    auto notes = result.notes;
    if (const auto& found = result.diagnosis; found && found->line > 0) {
        std::erase_if(notes, [&](const Note& note) { return note.file == found->file && note.line == found->line; });
        notes.insert(notes.begin(), {found->file, found->line, found->message, "diagnosis"});
    }
    std::vector<Fields> places;
    for (const auto& [file, line, message, origin] : notes) {
        if (line > 0 && places.size() < most_places) {
            places.push_back({{"file", file}, {"line", line}, {"remark", message}});
        }
    }
    return places;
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
        auto [expected, actual] = compared_lines(found->expected, found->actual);
        counterexample.push_back(
            {{"input", found->input}, {"expected", std::move(expected)}, {"actual", std::move(actual)}});
    }
    const auto first = std::ranges::find(result.tests, result.verdict, &TestResult::verdict);
    const bool has_failing_test = is_failure(result.verdict) && first != result.tests.end();
    return {{"failing_test", has_failing_test ? first->name + (first->visible ? "" : " (hidden)") : ""},
            {"message", result.message},
            {"start", result.start ? start_text(*result.start) : ""},
            {"start_is_guess", result.start && result.start->is_guess()},
            {"lines", detail_lines(result.details)},
            {"places", place_fields(result)},
            {"fails_without_points",
             is_failure(result.verdict) && result.max_score > 0 && result.score == result.max_score},
            {"counterexample", std::move(counterexample)},
            {"groups", std::move(groups)},
            {"incomplete", !result.complete},
            {"time_scale", result.time_scale != 1 ? fmt::format("{}", result.time_scale) : ""}};
}

} // namespace judge::web
