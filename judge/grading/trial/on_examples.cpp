#include "judge/base/text.hpp"
#include "judge/grading/feedback/compiler_feedback.hpp"
#include "judge/grading/scoring/summary.hpp"
#include "judge/grading/trial/trial_runs.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_tried_batches = 20;
constexpr size_t most_tried_tests_listed = 200;

std::vector<Batch> visible_batches(const Harness& harness) {
    const auto& problem = harness.problem();
    std::vector<Batch> batches;
    for (const auto& group : std::span(problem.groups).first(problem.examples().empty() ? problem.groups.size() : 1)) {
        for (size_t test = 0; test < group.tests.size() && batches.size() < most_tried_batches;) {
            const auto batch = harness.batch_of(group, test);
            if (std::ranges::all_of(batch.tests(), [&](const Test& one) { return group.shows(one); }) &&
                std::ranges::any_of(batch.tests(), [&](const Test& one) { return harness.can_run(one); })) {
                batches.push_back(batch);
            }
            test += batch.count;
        }
    }
    return batches;
}

void sum_up(const Problem& problem, TrialResult& tried) {
    auto& result = tried.result;
    auto& tests = result.tests;
    const auto passed = static_cast<size_t>(std::ranges::count(tests, Verdict::accepted, &TestResult::verdict));
    const auto* noun = problem.examples().empty() ? "visible test" : "example";
    result.verdict = Verdict::accepted;
    result.message =
        passed == 1 ? fmt::format("The {} passed.", noun) : fmt::format("All {} passed.", count_of(passed, noun));
    if (const auto failed = std::ranges::find_if(tests, is_failure, &TestResult::verdict); failed != tests.end()) {
        result.verdict = failed->verdict;
        result.message = failed->message;
        result.details = failed->details;
        result.notes = failed->notes;
    }
    result.groups = {{.name = std::string(noun) + "s",
                      .verdict = result.verdict,
                      .passed = passed,
                      .total = tests.size(),
                      .visible = true}};
    for (auto& test : tests) {
        test.group = result.groups.front().name;
        tried.output.cpu_ms = std::max(tried.output.cpu_ms, test.cpu_ms);
        tried.output.memory_kib = std::max(tried.output.memory_kib, test.memory_kib);
    }
    tests.resize(std::min(tests.size(), most_tried_tests_listed));
    limit_details(tests);
}

} // namespace

void try_on_examples(Harness& harness, const BuildSpec& spec, TrialResult& tried) {
    const auto batches = visible_batches(harness);
    const auto program = batches.empty() ? std::nullopt : harness.build_for_visible_tests(spec);
    auto& tests = tried.result.tests;
    tests.clear();
    if (!program) {
        tried.result.verdict = Verdict::skipped;
        tried.result.message = batches.empty()
                                   ? "Nothing was run, as this problem has no example or visible test with an answer."
                                   : "Nothing was run, as the visible tests cannot run without the hidden ones.";
        return;
    }
    bool has_timed_out = false;
    for (const auto& batch : batches) {
        const TestResult skipped{.message = "Skipped after a time-out."};
        auto results = has_timed_out ? std::vector(batch.count, skipped) : harness.run(*program, spec.sources, batch);
        for (size_t i = 0; i < results.size(); ++i) {
            has_timed_out = has_timed_out || results[i].verdict == Verdict::time_limit;
            tests.push_back(placed(std::move(results[i]), batch.group, batch.tests()[i]));
        }
    }
    program->require_intact();
    sum_up(harness.problem(), tried);
    add_warnings(*program, spec.sources, harness.runtime().languages(), tried.result);
}

} // namespace judge
