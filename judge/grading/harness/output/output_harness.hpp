#pragma once

#include "judge/grading/harness/input/input_harness.hpp"

namespace judge {

// Runs a program on an input, and judges what it printed.
class OutputHarness : public InputHarness {
public:
    OutputHarness(const OutputKind& kind, Runtime& runtime, const Problem& problem)
        : InputHarness(runtime, problem), kind_(kind) {}

    [[nodiscard]] const OutputKind& kind() const { return kind_; }

    [[nodiscard]] bool can_run(const Test& test) const override;
    std::vector<TestResult> run(const Program& program, const Sources& sources, const Batch& batch) override;
    Evidence rerun(const Program& program, const Test& test, const sandbox::Limits& limits) override;
    std::unique_ptr<CounterexampleSearch> counterexample_search() override;
    TestCase written_out(const Group& group, size_t test) override;
    void inspect(Inspector& inspector) override;

    // The written answer, or else the reference's.
    Bytes answer(const InputCase& test);
    Bytes reference_output(const InputCase& test);
    // Not from the cache.
    RunResult run_reference(const Bytes& input);

    // Whether `output` is right, by the problem's checkers or its way of comparing.
    Ruling check_output(const Test& test, const Bytes& input, const Bytes& answer, const Bytes& output);
    // The same for a whole run, which may not have ended well.
    Ruling check_run(const Test& test, const Program& program, const RunSpec& spec, const RunResult& run,
                     const Bytes& answer);
    // Throws ProblemFault if the reference's output does not pass against the test's written answer.
    void check_written_answer(const Test& test);

private:
    std::string settings_key() override;
    std::optional<std::string> shown_answer(const Group& group, size_t test) override;

    const OutputKind& kind_;
};

} // namespace judge
