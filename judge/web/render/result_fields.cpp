#include "judge/web/render/result_fields.hpp"

#include "judge/base/text.hpp"
#include "judge/grading/feedback/compiler_feedback.hpp"
#include "judge/report/places.hpp"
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

Fields place_fields(const Note& note, bool is_warning, const std::string& source, const std::string& evidence) {
    return {{"file", note.file},        {"line", note.line},      {"remark", note.message},
            {"is_warning", is_warning}, {"source", trim(source)}, {"evidence", evidence}};
}

// A small change holds for all tests. Any other fault was seen on one case.
std::string evidence_of(const Diagnosis& found) {
    if (found.kind == small_change_kind) {
        return found.particulars;
    }
    const auto occasion = "Seen on " + (found.test.empty() ? "the case that goes wrong" : found.test);
    return occasion + (found.particulars.empty() ? "." : ": " + found.particulars);
}

// The lines of the code that the result points to, for a list and for the editor.
std::vector<Fields> places_of(const Result& result) {
    constexpr size_t most_places = 20;
    auto notes = result.notes;
    std::vector<Fields> places;
    if (const auto& found = result.diagnosis; found && found->line > 0) {
        std::erase_if(notes, [&](const Note& note) {
            return note.file == found->file && note.line == found->line && !is_warning(note, result);
        });
        places.push_back(
            place_fields({found->file, found->line, found->message}, false, found->source, evidence_of(*found)));
    }
    std::ranges::stable_partition(notes, [&](const Note& note) { return !is_warning(note, result); });
    for (const auto& note : notes) {
        if (note.line > 0 && places.size() < most_places) {
            places.push_back(place_fields(note, is_warning(note, result), "", ""));
        }
    }
    return places;
}

// Without what the places say already.
Details other_details(const Result& result) {
    auto details = result.details;
    std::erase_if(details, [&](const Section& section) {
        return section.kind == Section::Kind::diagnosis ? result.diagnosis && result.diagnosis->line > 0
                                                        : section.heading == warnings_heading;
    });
    return details;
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
    const auto is_failed_examples = [](const GroupResult& group) {
        return group.name == "examples" && is_failure(group.verdict);
    };
    const bool has_failing_test = is_failure(result.verdict) && first != result.tests.end();
    return {{"failing_test", has_failing_test ? first->name + (first->visible ? "" : " (hidden)") : ""},
            {"message", result.message},
            {"start", result.start ? start_text(*result.start) : ""},
            {"start_is_guess", result.start && result.start->is_guess()},
            {"details", detail_parts(other_details(result))},
            {"places", places_of(result)},
            {"fails_an_example", std::ranges::any_of(result.groups, is_failed_examples)},
            {"counterexample", std::move(counterexample)},
            {"groups", std::move(groups)},
            {"incomplete", !result.complete},
            {"time_scale", result.time_scale != 1 ? fmt::format("{}", result.time_scale) : ""}};
}

} // namespace judge::web
