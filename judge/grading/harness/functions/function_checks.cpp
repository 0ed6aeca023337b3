#include "judge/grading/harness/functions/function_harness.hpp"
#include "judge/grading/harness/inspector.hpp"

#include <algorithm>

namespace judge {

void FunctionHarness::inspect_group(const Group& group, Inspector& inspector) {
    const auto& first = reference_values(group);
    bool answers_hold = true;
    for (size_t i = 0; i < group.tests.size(); ++i) {
        answers_hold &= inspector.attempt([&] { check_written_answer(group, i); });
    }
    inspector.let_the_clock_tick(problem().reference);
    const auto second = call_reference(group.tests);
    for (size_t i = 0; i < group.tests.size(); ++i) {
        if (to_string(first[i]) != to_string(second[i])) {
            inspector.report_wavering(group.tests[i], plain_section("Call: " + shown_input(group.tests[i], "")));
            return;
        }
    }
    if (answers_hold) {
        const auto results = inspector.judge_reference(batch_of(group, 0));
        const auto failed = std::ranges::find_if(results, is_failure, &TestResult::verdict);
        // The calls of a group share their process, and its limits.
        auto usage = failed != results.end() ? *failed : std::ranges::max(results, {}, &TestResult::cpu_ms);
        usage.memory_kib = std::ranges::max_element(results, {}, &TestResult::memory_kib)->memory_kib;
        inspector.note_reference(usage);
    }
}

void FunctionHarness::inspect(Inspector& inspector) {
    if (!has_reference()) {
        return;
    }
    const auto& groups = problem().groups;
    inspector.for_each(groups.size(), [&](size_t i) {
        if (!groups[i].tests.empty()) {
            inspect_group(groups[i], inspector);
        }
    });
    // Grading keeps quiet about a fault in these, so it has to show here.
    if (!problem().small_inputs.tests.empty()) {
        inspector.attempt([&] { reference_values(problem().small_inputs); });
    }
}

} // namespace judge
