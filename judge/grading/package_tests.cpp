#include "judge/grading/package_tests.hpp"

#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/explanation.hpp"
#include "judge/grading/package_scoring.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace judge {
namespace {

TestResult run_test(Attempt& attempt, const Group& group, const Test& test) {
    auto result = attempt.result_of(group, test);
    result.visible = result.visible || (test.shown_on_failure && is_failure(result.verdict));
    return result;
}

// Tests finish in any order, but the results, and any exception, are those of running them one by one.
std::vector<TestResult> run_tests(Attempt& attempt, std::span<const icpc::DataNode> nodes, bool stops, size_t jobs) {
    const auto& groups = attempt.materials().problem().groups;
    std::vector<TestResult> results(nodes.size());
    std::vector<std::exception_ptr> failures(nodes.size());
    std::atomic<size_t> last = nodes.size() - 1;
    parallel_for(nodes.size(), jobs, [&](size_t i) {
        if (i > last) {
            return;
        }
        try {
            const auto& group = groups[*nodes[i].group];
            results[i] = run_test(attempt, group, group.tests[*nodes[i].test]);
        } catch (...) {
            failures[i] = std::current_exception();
        }
        const bool is_last = failures[i] || (stops && is_failure(results[i].verdict));
        for (size_t seen = last; is_last && i < seen && !last.compare_exchange_weak(seen, i);) {
        }
    });
    if (failures[last]) {
        std::rethrow_exception(failures[last]);
    }
    results.resize(last + 1);
    return results;
}

std::string run_grader(Materials& materials, const std::string& input, const std::vector<std::string>& flags) {
    const auto& grader = materials.problem().package->grader.value();
    const auto limits = author_limits(materials.runtime(), materials.problem().limits);
    const auto [outcome, output] =
        execute(materials.runtime(), materials.program(Role::grader, grader).request(limits, flags), input);
    require_not_starved(outcome);
    if (!outcome.succeeded()) {
        throw ProblemFault(grader.named_at, describe(Role::grader, grader) + " " + describe_ending(outcome, limits),
                           log_section("Standard error", without_sandbox_paths(outcome.errors)));
    }
    return std::string(output.view());
}

void explain_verdict(Result& result) {
    const auto ran = result.tests.size() - std::ranges::count(result.tests, Verdict::skipped, &TestResult::verdict);
    auto failed = std::ranges::find_if(result.tests, [&](const TestResult& test) {
        return is_failure(test.verdict) && (test.verdict == result.verdict || result.verdict == Verdict::accepted);
    });
    if (failed == result.tests.end()) {
        result.message = result.verdict != Verdict::accepted ? "The problem's grader rejected the submission."
                         : ran == 1                          ? "The test passed."
                                                             : fmt::format("All {} tests passed.", ran);
        return;
    }
    const auto opening = result.verdict != Verdict::accepted
                             ? ""
                             : fmt::format("This earns {}, but gets {} on {}. ", format_score(*result.score),
                                           code(failed->verdict), failed->name);
    result.message = opening + failed->message;
    result.details = failed->details;
    result.notes = failed->notes;
    if (!failed->visible) {
        result.hidden_message = opening + failed->hidden_message;
    }
}

void run_the_rest(Attempt& attempt, Result& result) {
    auto reported = result.tests.begin();
    for (const auto& group : attempt.materials().problem().groups) {
        size_t time_outs = 0;
        for (const auto& test : group.tests) {
            if (reported->verdict == Verdict::skipped && time_outs < most_time_outs) {
                *reported = run_test(attempt, group, test);
            }
            time_outs += (reported++)->verdict == Verdict::time_limit ? 1 : 0;
        }
    }
}

} // namespace

void judge_package(Attempt& attempt, const GradeOptions& options, Result& result) {
    auto& materials = attempt.materials();
    const PackageRuns runs{[&](auto nodes, bool stops) { return run_tests(attempt, nodes, stops, options.jobs); },
                           [&](const auto& input, const auto& flags) { return run_grader(materials, input, flags); }};
    try {
        score_package(materials.problem(), runs, result);
    } catch (const PackageFault& fault) {
        throw ProblemFault({materials.problem().file.string()}, fault.what());
    }
    explain_verdict(result);
    if (options.every_test) {
        run_the_rest(attempt, result);
    }
    for (auto& test : result.tests) {
        if (test.verdict == Verdict::skipped) {
            test.message = test.hidden_message = "Skipped after an earlier failure.";
        }
    }
}

} // namespace judge
