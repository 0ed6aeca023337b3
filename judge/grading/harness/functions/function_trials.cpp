#include "judge/grading/harness/functions/call_runner.hpp"
#include "judge/grading/harness/functions/driver_run.hpp"
#include "judge/grading/harness/functions/function_harness.hpp"

namespace judge {

TrialOutcome FunctionHarness::try_on(const Program& program, const Sources& sources, const Batch& part,
                                     const sandbox::Limits& limits) {
    std::vector<std::optional<Value>> expected;
    for (size_t i = 0; i < part.count; ++i) {
        expected.push_back(answer(part.group, part.first + i));
    }
    std::vector<TestResult> tests;
    for (auto& result : run_calls(*this, program, {kind_, "", &sources}, calls_of(part.tests()), expected, limits)) {
        tests.push_back(std::move(result.test));
    }
    return trial_of(tests, part.first);
}

Observation FunctionHarness::observe(const Program& program, const Test& test, const sandbox::Limits& limits) {
    const DriverRun driver(kind_.functions, calls_of({&test, 1}));
    const auto process = driver.follow(run_once(runtime(), program, driver.spec(limits)), limits.output);
    Observation seen{.outcome = process.execution.outcome};
    for (const auto& record : process.answers) {
        seen.steps.push_back({std::string(record.printed), describe_record(record)});
    }
    return seen;
}

std::string FunctionHarness::given_text(const Test& test) {
    return shown_input(test, "");
}

} // namespace judge
