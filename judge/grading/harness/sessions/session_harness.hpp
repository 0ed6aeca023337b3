#pragma once

#include "judge/explain/wrong_statement.hpp"
#include "judge/grading/feedback/trial_runner.hpp"
#include "judge/grading/harness/functions/driver_run.hpp"

namespace judge {

// What the reference does: for each test, one for each statement. Empty where there is no reference.
using ReferenceBehaviours = std::vector<std::vector<Behaviour>>;

// Runs statements through a language's driver, and judges what each prints, returns or raises. A session has a process
// to itself. The calls that stand together in a group share one, and so are one batch.
class SessionHarness : public Harness, public TrialRunner {
public:
    SessionHarness(const FunctionKind& kind, Runtime& runtime, const Problem& problem)
        : Harness(runtime, problem), kind_(kind) {}

    [[nodiscard]] const FunctionKind& kind() const { return kind_; }

    [[nodiscard]] BuildSpec as_solution(BuildSpec plain) const override;
    [[nodiscard]] bool can_run(const Test& test) const override;
    [[nodiscard]] Batch batch_of(const Group& group, size_t test) const override;
    std::vector<TestResult> run(const Program& program, const Sources& sources, const Batch& batch) override;
    Evidence rerun(const Program& program, const Test& test, const sandbox::Limits& limits) override;
    Evidence rerun_batch(const Program& program, const Batch& batch, const sandbox::Limits& limits) override;
    Details shown_case(const Test& test) override;
    std::unique_ptr<CounterexampleSearch> counterexample_search() override;
    std::vector<Example> examples(std::string_view locale, const std::function<void(std::string_view)>& warn) override;
    TestCase written_out(const Group& group, size_t test) override;
    void inspect(Inspector& inspector) override;

    TrialOutcome try_on(const Program& program, const Sources& sources, const Batch& part,
                        const sandbox::Limits& limits) override;
    Observation observe(const Program& program, const Test& test, const sandbox::Limits& limits) override;
    std::string given_text(const Test& test) override;

    const ReferenceBehaviours& reference_behaviours(const Batch& batch);
    // Not from the cache.
    ReferenceBehaviours run_reference(std::span<const Test> tests);
    // Throws ProblemFault if the reference contradicts what is written under a statement.
    void check_written(const Test& test, const std::vector<Behaviour>& reference);
    bool agrees_with_written(const Statement& statement, const Behaviour& reference, bool is_call);

    // What the checker makes of all that a test's statements showed.
    Explanation ask_checker(const Test& test, std::span<const SessionStep> steps, std::span<const Behaviour> actual);

private:
    std::string settings_key() override;
    std::string tests_key(const Batch& batch) override;
    std::string shown_input(const Test& test, std::string_view locale) override;
    std::optional<std::string> shown_answer(const Group& group, size_t test) override;

    // Its statements, with the reference's answer written under each that had none.
    std::vector<Statement> answered(const Group& group, size_t test);
    void inspect_batch(const Batch& batch, Inspector& inspector);
    void inspect_checker(const Batch& batch, Inspector& inspector);

    const FunctionKind& kind_;
    OnceEach<const Test*, ReferenceBehaviours> reference_behaviours_;
};

std::vector<const Statement*> statements_of(std::span<const Test> tests);

// For a record of the kind `value` or `raised`.
Behaviour behaviour_in(const Record& record, const Statement& statement);

// What a statement has to do where nothing is written under it and there is no reference.
Behaviour silent_behaviour(const Statement& statement);

} // namespace judge
