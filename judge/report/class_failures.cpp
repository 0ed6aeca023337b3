#include "judge/report/class_failures.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>

namespace judge {
namespace {

std::string on_one_line(std::string_view text) {
    const auto line = replace_all(trim(text), "\n", " / ");
    const auto kept = first_bytes(line, 60);
    return line.empty() ? "nothing" : printable_line(kept) + (kept.size() < line.size() ? "..." : "");
}

FailureWay described(const std::string& description) {
    return {hash_of(description).substr(0, 12), description};
}

FailureWay by_counterexample(const Counterexample& found, bool is_an_input) {
    const bool raises = !found.exception.empty();
    // An exception's message differs with the language and the names of variables.
    const auto actual = raises ? "raises " + found.exception : found.actual;
    return {hash_of(found.input, trim(actual)).substr(0, 12),
            raises
                ? fmt::format("{}{} {}", is_an_input ? "the input " : "", on_one_line(found.input), on_one_line(actual))
                : fmt::format("{} gives {} instead of {}", on_one_line(found.input), on_one_line(actual),
                              on_one_line(found.expected)),
            true};
}

const Section* section_of(const TestResult& test, Section::Kind kind) {
    const auto found = std::ranges::find(test.details, kind, &Section::kind);
    return found == test.details.end() || trim(found->text).empty() ? nullptr : &*found;
}

FailureWay by_exception(const TestResult& test) {
    const auto* call = section_of(test, Section::Kind::call);
    const auto* input = section_of(test, Section::Kind::input);
    const auto cause = call != nullptr    ? on_one_line(call->text)
                       : input != nullptr ? "the input " + on_one_line(input->text)
                                          : "the program";
    const auto in_full = fmt::format("{}: {} raises {}", test.name, cause, on_one_line(test.exception));
    return {.key = hash_of(test.name, test.exception).substr(0, 12),
            .description = test.visible ? in_full : fmt::format("{}: {}", test.name, test.hidden_message),
            .in_full = in_full};
}

FailureWay by_sentence(const TestResult& test, const std::string& sentence) {
    auto way = described(fmt::format("{}: {}", test.name, sentence));
    if (const auto* call = section_of(test, Section::Kind::call); call != nullptr && !contains(sentence, call->text)) {
        way.in_full = fmt::format("{}, {}: {}", test.name, on_one_line(call->text), sentence);
    }
    return way;
}

} // namespace

FailureWay way_of_failing(const Result& result) {
    if (!is_failure(result.verdict) || result.verdict == Verdict::judge_error) {
        return {};
    }
    const auto first = std::ranges::find(result.tests, result.verdict, &TestResult::verdict);
    if (first == result.tests.end()) {
        return described(result.hidden_message.value_or(result.message));
    }
    if (!first->mistake.empty()) {
        return described(first->hidden_message);
    }
    if (result.counterexample) {
        return by_counterexample(*result.counterexample, section_of(*first, Section::Kind::input) != nullptr);
    }
    if (!first->exception.empty()) {
        return by_exception(*first);
    }
    // That one change would mend a program says nothing of how it fails.
    const bool is_diagnosed =
        result.diagnosis && result.diagnosis->test == first->name && result.diagnosis->kind != small_change_kind;
    return by_sentence(*first, is_diagnosed     ? result.diagnosis->message
                               : first->visible ? first->message
                                                : first->hidden_message);
}

std::vector<FailureGroup> failure_groups(const ClassReport& report, size_t fewest) {
    std::vector<FailureGroup> groups;
    for (size_t problem = 0; problem < report.problems.size(); ++problem) {
        std::map<std::string_view, size_t> places;
        for (size_t student = 0; student < report.students.size(); ++student) {
            const auto& way = report.students[student].grades[problem].failure;
            if (way.key.empty()) {
                continue;
            }
            const auto [place, is_new] = places.try_emplace(way.key, groups.size());
            if (is_new) {
                groups.push_back({problem, way});
            }
            groups[place->second].students.push_back(student);
        }
    }
    std::erase_if(groups, [&](const FailureGroup& group) { return group.students.size() < fewest; });
    std::ranges::stable_sort(groups, std::greater(), [](const FailureGroup& group) { return group.students.size(); });
    return groups;
}

} // namespace judge
