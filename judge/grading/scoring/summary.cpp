#include "judge/grading/scoring/summary.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>

namespace judge {
namespace {

constexpr size_t most_listed_calls = 100;
constexpr size_t most_detail_bytes = 256 * kibibyte;

std::string sentence_without_failure(const Result& result, size_t passed, size_t skipped) {
    if (result.verdict != Verdict::accepted) {
        return "The problem's grader rejected the submission.";
    }
    if (!result.complete) {
        return fmt::format("{} passed, but {} could not run without the reference solution.", count_of(passed, "test"),
                           skipped);
    }
    return passed == 1 ? "The test passed." : fmt::format("All {} tests passed.", passed);
}

std::string remark_on_hidden_tests(const Problem& problem) {
    const auto& [tests, points] = problem.left_out;
    return tests == 0 ? ""
                      : fmt::format(" This is no grade: the students' copy of this problem leaves out {}{}.",
                                    count_of(tests, "hidden test"),
                                    points > 0 ? ", worth " + format_score(round_score(points)) + " points" : "");
}

// A grader may accept a submission that fails some tests.
void adopt_failure(const TestResult& test, Result& result) {
    const auto opening = result.verdict != Verdict::accepted
                             ? ""
                             : fmt::format("This earns {}, but gets {} on {}. ", format_score(*result.score),
                                           code(test.verdict), test.name);
    result.message = opening + test.message;
    result.details = test.details;
    result.notes = test.notes;
    if (!test.visible) {
        result.hidden_message = opening + test.hidden_message;
    }
}

} // namespace

void limit_details(std::vector<TestResult>& tests) {
    std::set<std::pair<std::string_view, Verdict>> explained;
    size_t bytes = 0;
    for (auto& test : tests) {
        for (const auto& section : test.details) {
            bytes += section.heading.size() + section.text.size();
        }
        if (!explained.emplace(test.group, test.verdict).second && bytes > most_detail_bytes) {
            test.details = {};
        }
    }
}

void summarise(const Problem& problem, Tally tally, Result& result) {
    result.verdict = tally.total.verdict;
    result.score = round_score(tally.total.score);
    list_skipped_groups(problem, result);
    size_t passed = 0;
    size_t skipped = 0;
    for (size_t g = 0; g < problem.groups.size(); ++g) {
        auto& group = result.groups[g];
        group.verdict = tally.groups[g].verdict;
        group.score = round_score(tally.groups[g].score);
        std::map<Verdict, size_t> calls;
        for (size_t t = 0; t < group.total; ++t) {
            auto& test = tally.tests[g][t];
            const bool passes = test.verdict == Verdict::accepted;
            group.passed += passes ? 1 : 0;
            skipped += test.verdict == Verdict::skipped ? 1 : 0;
            const bool is_rule = t >= problem.groups[g].tests.size();
            if (is_rule || !problem.groups[g].tests[t].enumerated ||
                (!passes && ++calls[test.verdict] <= most_listed_calls)) {
                result.tests.push_back(std::move(test));
            }
        }
        passed += group.passed;
    }
    limit_details(result.tests);
    const auto failed = std::ranges::find_if(result.tests, [&](const TestResult& test) {
        return is_failure(test.verdict) && (test.verdict == result.verdict || result.verdict == Verdict::accepted);
    });
    if (failed != result.tests.end()) {
        adopt_failure(*failed, result);
    } else {
        result.message = sentence_without_failure(result, passed, skipped) + remark_on_hidden_tests(problem);
    }
    for (auto test = result.tests.begin(); test != result.tests.end(); ++test) {
        std::ranges::copy_if(test->notes, std::back_inserter(result.notes),
                             [&](const Note& note) { return test != failed && note.origin == rule_origin; });
    }
}

void list_skipped_groups(const Problem& problem, Result& result) {
    result.groups.clear();
    for (const auto& group : problem.groups) {
        result.groups.push_back({.name = group.name,
                                 .max_score = round_score(group.points),
                                 .total = group.test_count(),
                                 .visible = group.visible});
    }
}

} // namespace judge
