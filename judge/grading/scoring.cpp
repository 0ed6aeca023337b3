#include "judge/grading/scoring.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace judge {
namespace {

GroupResult skipped_group(const Group& group) {
    return {.name = group.name,
            .max_score = round_score(group.points),
            .total = group.tests.size(),
            .visible = group.visible};
}

double earned(const Group& group, size_t passed) {
    const double share = static_cast<double>(passed) / static_cast<double>(std::max<size_t>(1, group.tests.size()));
    return group.scoring == Group::Scoring::each || passed == group.tests.size() ? group.points * share : 0;
}

void adopt_first_failure(const TestResult& test, Result& result) {
    if (!is_failure(test.verdict) || result.verdict != Verdict::accepted) {
        return;
    }
    result.verdict = test.verdict;
    result.message = test.message;
    result.details = test.details;
    result.notes = test.notes;
    if (!test.visible) {
        result.hidden_message = test.hidden_message;
    }
}

} // namespace

void score(const Problem& problem, TestResults tests, Result& result) {
    result.verdict = Verdict::accepted;
    double total = 0;
    size_t passed = 0;
    size_t skipped = 0;
    for (size_t g = 0; g < problem.groups.size(); ++g) {
        const auto& group = problem.groups[g];
        auto summary = skipped_group(group);
        for (size_t t = 0; t < group.tests.size(); ++t) {
            auto& test = tests.at(g).at(t);
            const bool passes = test.verdict == Verdict::accepted;
            summary.passed += passes ? 1 : 0;
            skipped += test.verdict == Verdict::skipped ? 1 : 0;
            if (!is_failure(summary.verdict) && test.verdict != Verdict::skipped) {
                summary.verdict = test.verdict;
            }
            adopt_first_failure(test, result);
            if (!passes || !group.tests[t].enumerated) {
                result.tests.push_back(std::move(test));
            }
        }
        summary.score = round_score(earned(group, summary.passed));
        total += earned(group, summary.passed);
        passed += summary.passed;
        result.groups.push_back(std::move(summary));
    }
    result.score = round_score(total);
    if (result.verdict == Verdict::accepted) {
        result.message = skipped > 0   ? fmt::format("{} passed, but {} could not run without the reference solution.",
                                                     count_of(passed, "test"), skipped)
                         : passed == 1 ? "The test passed."
                                       : fmt::format("All {} tests passed.", passed);
    }
}

void list_skipped_groups(const Problem& problem, Result& result) {
    result.groups.resize(problem.groups.size());
    std::ranges::transform(problem.groups, result.groups.begin(), skipped_group);
}

} // namespace judge
