#include "judge/grading/harness/inspector.hpp"
#include "judge/grading/harness/sessions/session_harness.hpp"

#include <algorithm>
#include <fmt/format.h>

// For `verify`.
namespace judge {

void SessionHarness::inspect_checker(const Batch& batch, Inspector& inspector) {
    for (const auto& test : batch.tests()) {
        std::vector<SessionStep> steps;
        std::vector<Behaviour> written;
        for (const auto& statement : test.as<SessionCase>().statements) {
            if (statement.expected || statement.target) {
                steps.push_back({&statement, written.emplace_back(statement.expected.value_or(Behaviour()))});
            }
        }
        if (steps.size() < test.as<SessionCase>().statements.size()) {
            continue;
        }
        if (const auto explanation = ask_checker(test, steps, written); explanation.verdict != Verdict::accepted) {
            inspector.error(
                test.where,
                fmt::format("{} rejects the written answer for {}", describe(kind_.checker.value()), test.name),
                plain_section(explanation.message + "\n") + explanation.details);
        }
    }
}

void SessionHarness::inspect_batch(const Batch& batch, Inspector& inspector) {
    if (kind_.checker) {
        inspect_checker(batch, inspector);
    }
    if (!has_reference()) {
        return;
    }
    const auto& first = reference_behaviours(batch);
    const auto tests = batch.tests();
    bool answers_hold = true;
    // Where a checker decides, the reference may give any right answer, and another each time.
    if (!kind_.checker) {
        inspector.let_the_clock_tick(problem().reference);
        const auto second = run_reference(tests);
        for (size_t t = 0; t < tests.size(); ++t) {
            answers_hold &= inspector.attempt([&] { check_written(tests[t], first[t]); });
            const auto& [statements, is_call] = tests[t].as<SessionCase>();
            for (size_t i = 0; i < statements.size(); ++i) {
                if (!statements[i].expected && compare_behaviour(statements[i], first[t][i], second[t][i],
                                                                 {kind_.comparison, is_call, true}) != Mismatch::none) {
                    inspector.report_wavering(tests[t], text_section("Statement", statements[i].source));
                    return;
                }
            }
        }
    }
    if (answers_hold) {
        const auto results = inspector.judge_reference(batch);
        const auto failed = std::ranges::find_if(results, is_failure, &TestResult::verdict);
        inspector.note_reference(failed != results.end() ? *failed : results.back());
    }
}

void SessionHarness::inspect(Inspector& inspector) {
    std::vector<Batch> batches;
    for (const auto& group : problem().groups) {
        for (size_t test = 0; test < group.tests.size(); test += batches.back().count) {
            batches.push_back(batch_of(group, test));
        }
    }
    inspector.for_each(batches.size(), [&](size_t i) { inspect_batch(batches[i], inspector); });
    // Grading keeps quiet about a fault in these, so it has to show here.
    if (!problem().small_inputs.tests.empty()) {
        inspector.attempt([&] { reference_behaviours(batch_of(problem().small_inputs, 0)); });
    }
}

} // namespace judge
