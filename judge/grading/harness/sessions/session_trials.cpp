#include "judge/grading/harness/sessions/session_runner.hpp"

#include <algorithm>

namespace judge {
namespace {

// A call needs those before it in its batch only where they have set something.
size_t first_needed(const Batch& batch, size_t test) {
    const auto prepares = [](const Test& earlier) { return earlier.as<SessionCase>().statements.size() > 1; };
    return std::ranges::any_of(batch.tests().first(test - batch.first), prepares) ? batch.first : test;
}

} // namespace

TrialOutcome SessionHarness::try_on(const Program& program, const Sources& sources, const Batch& part,
                                    const sandbox::Limits& limits) {
    const auto batch = batch_of(part.group, part.first);
    const size_t first = first_needed(batch, part.first);
    const Batch needed{part.group, first, part.first + part.count - first};
    ReferenceBehaviours reference;
    if (const auto& all = reference_behaviours(batch); !all.empty()) {
        const auto own = std::span(all).subspan(first - batch.first, needed.count);
        reference.assign(own.begin(), own.end());
    }
    const auto [results, statement] =
        try_sessions(*this, program, sources, needed.tests(), part.count, reference, limits);
    auto trial = trial_of(results, part.first);
    trial.statement = statement;
    return trial;
}

Observation SessionHarness::observe(const Program& program, const Test& test, const sandbox::Limits& limits) {
    std::span tests(&test, 1);
    for (const auto& group : problem().groups) {
        const auto found = std::ranges::find_if(group.tests, [&](const Test& other) { return &other == &test; });
        if (const auto index = static_cast<size_t>(found - group.tests.begin()); found != group.tests.end()) {
            const size_t first = first_needed(batch_of(group, index), index);
            tests = std::span(group.tests).subspan(first, index + 1 - first);
        }
    }
    const auto statements = statements_of(tests);
    const DriverRun driver(kind_.functions, statements);
    const auto process = driver.follow(run_once(runtime(), program, driver.spec(limits)), limits.output);
    Observation seen{.outcome = process.execution.outcome};
    for (size_t i = statements.size() - test.as<SessionCase>().statements.size(); i < process.answers.size(); ++i) {
        seen.steps.push_back({std::string(process.answers[i].printed), describe_record(process.answers[i])});
    }
    return seen;
}

std::string SessionHarness::given_text(const Test& test) {
    return shown_input(test, "");
}

} // namespace judge
