#pragma once

#include "judge/explain/wrong_call.hpp"
#include "judge/grading/feedback/trial_runner.hpp"

namespace judge {

// Calls a submission's functions through its language's driver, and judges what they return. The calls of a group
// share a process, so a group is one batch.
class FunctionHarness : public Harness, public TrialRunner {
public:
    FunctionHarness(const FunctionKind& kind, Runtime& runtime, const Problem& problem)
        : Harness(runtime, problem), kind_(kind) {}

    [[nodiscard]] const FunctionKind& kind() const { return kind_; }

    [[nodiscard]] BuildSpec as_solution(BuildSpec plain) const override;
    [[nodiscard]] bool can_run(const Test& test) const override;
    [[nodiscard]] Batch batch_of(const Group& group, size_t test) const override;
    std::vector<TestResult> run(const Program& program, const Sources& sources, const Batch& batch) override;
    Evidence rerun(const Program& program, const Test& test, const sandbox::Limits& limits) override;
    Evidence rerun_batch(const Program& program, const Batch& batch, const sandbox::Limits& limits) override;
    std::unique_ptr<CounterexampleSearch> counterexample_search() override;
    TestCase written_out(const Group& group, size_t test) override;
    void inspect(Inspector& inspector) override;

    TrialOutcome try_on(const Program& program, const Sources& sources, const Batch& part,
                        const sandbox::Limits& limits) override;
    Observation observe(const Program& program, const Test& test, const sandbox::Limits& limits) override;
    std::string given_text(const Test& test) override;

    const std::vector<Value>& reference_values(const Group& group);
    // Not from the cache.
    std::vector<Value> call_reference(std::span<const Test> tests);

private:
    std::string settings_key() override;
    std::string tests_key(const Batch& batch) override;
    std::string shown_input(const Test& test, std::string_view locale) override;
    std::optional<std::string> shown_answer(const Group& group, size_t test) override;

    // The written answer, or else the reference's, if there is one.
    std::optional<Value> answer(const Group& group, size_t test);
    // Throws ProblemFault if the reference contradicts the written answer.
    void check_written_answer(const Group& group, size_t test);
    void inspect_group(const Group& group, Inspector& inspector);

    const FunctionKind& kind_;
    OnceEach<const Group*, std::vector<Value>> reference_values_;
};

} // namespace judge
