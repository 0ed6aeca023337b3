#pragma once

#include "judge/grading/feedback/trial_runner.hpp"
#include "judge/grading/harness/input/input_harness.hpp"

namespace judge {

// What a program prints, and the files that it writes.
struct Products {
    // Of a run whose prompts do not count, it has a mark at each read.
    Bytes output;
    std::map<std::string, Bytes> files;
};

// What a run has to give.
struct Answer {
    // Nothing where the output is not looked at.
    std::optional<Bytes> output;
    // The same as the author wrote it, where that has prompts.
    std::optional<Bytes> with_prompts;
    std::map<std::string, Bytes> files;
};

// Runs a program on an input, and judges what it printed and wrote, and how it ended.
class OutputHarness : public InputHarness, public TrialRunner {
public:
    OutputHarness(const OutputKind& kind, Runtime& runtime, const Problem& problem)
        : InputHarness(runtime, problem), kind_(kind) {}

    [[nodiscard]] const OutputKind& kind() const { return kind_; }

    [[nodiscard]] BuildSpec as_solution(BuildSpec plain) const override;
    [[nodiscard]] bool can_run(const Test& test) const override;
    std::vector<TestResult> run(const Program& program, const Sources& sources, const Batch& batch) override;
    Evidence rerun(const Program& program, const Test& test, const sandbox::Limits& limits) override;
    Details shown_case(const Test& test) override;
    std::unique_ptr<CounterexampleSearch> counterexample_search() override;
    TestCase written_out(const Group& group, size_t test) override;
    void inspect(Inspector& inspector) override;

    TrialOutcome try_on(const Program& program, const Sources& sources, const Batch& part,
                        const sandbox::Limits& limits) override;
    Observation observe(const Program& program, const Test& test, const sandbox::Limits& limits) override;
    std::string given_text(const Test& test) override;
    std::optional<std::pair<std::string, Comparison>> wanted_output(const Test& test) override;

    // As run_spec, for a run that `check_run` is to judge.
    RunSpec judged_spec(const Program& program, const InputCase& test, const sandbox::Limits& limits);

    // What is written, and for the rest the reference's.
    Answer answer(const InputCase& test);
    Products reference_products(const InputCase& test);
    // Not from the cache. Throws ProblemFault unless it ends as the test says, and writes the test's files.
    RunResult run_reference(const InputCase& test);
    [[nodiscard]] Products products_of(const RunResult& run) const;
    // For a test with nothing written.
    [[nodiscard]] Answer as_answer(Products of_reference) const;

    // Whether these are right, by the problem's checkers or its way of comparing.
    Ruling check_products(const Test& test, const Answer& answer, const Products& products);
    // The same for a whole run, which may not have ended well.
    Ruling check_run(const Test& test, const Program& program, const sandbox::Limits& limits, const RunResult& run,
                     const Answer& answer);
    // Throws ProblemFault if the reference does not pass against what is written for the test.
    void check_written_answer(const Test& test);

private:
    std::string settings_key() override;
    std::optional<std::string> shown_answer(const Group& group, size_t test) override;
    void add_answer_files(const Test& test, Example& example) override;

    Bytes without_prompts(const Bytes& written, const InputCase& test);
    Ruling check_output(const Test& test, const Answer& answer, const Bytes& output);
    // `file` is "" for standard output.
    Ruling check_text(const Test& test, const Bytes& expected, const Bytes& actual, const std::string& file = "");
    Ruling ask_checkers(const Test& test, const Bytes& expected, const Bytes& actual, const std::string& file);

    const OutputKind& kind_;
};

} // namespace judge
