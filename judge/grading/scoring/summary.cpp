#include "judge/grading/scoring/summary.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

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
        for (size_t t = 0; t < group.total; ++t) {
            auto& test = tally.tests[g][t];
            const bool passes = test.verdict == Verdict::accepted;
            group.passed += passes ? 1 : 0;
            skipped += test.verdict == Verdict::skipped ? 1 : 0;
            if (!passes || !problem.groups[g].tests[t].enumerated) {
                result.tests.push_back(std::move(test));
            }
        }
        passed += group.passed;
    }
    const auto failed = std::ranges::find_if(result.tests, [&](const TestResult& test) {
        return is_failure(test.verdict) && (test.verdict == result.verdict || result.verdict == Verdict::accepted);
    });
    if (failed != result.tests.end()) {
        adopt_failure(*failed, result);
    } else {
        result.message = sentence_without_failure(result, passed, skipped);
    }
}

void list_skipped_groups(const Problem& problem, Result& result) {
    result.groups.clear();
    for (const auto& group : problem.groups) {
        result.groups.push_back({.name = group.name,
                                 .max_score = round_score(group.points),
                                 .total = group.tests.size(),
                                 .visible = group.visible});
    }
}

} // namespace judge
