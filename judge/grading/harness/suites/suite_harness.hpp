#pragma once

#include "judge/grading/harness/harness.hpp"
#include "judge/grading/harness/suites/suite_runner.hpp"
#include "judge/language/suite_layout.hpp"

namespace judge {

// Runs the instructor's own tests through their framework. The tests of a group that students may see are one batch,
// and its hidden ones another, with a program and a process of their own.
class SuiteHarness : public Harness {
public:
    SuiteHarness(const SuiteKind& kind, Runtime& runtime, const Problem& problem);

    void find_tests(Problem& problem) override;
    [[nodiscard]] BuildSpec as_solution(BuildSpec plain) const override;
    Program build_solution(const BuildSpec& spec) override;
    std::optional<Program> build_for_visible_tests(const BuildSpec& spec) override;
    std::string build_key() override;
    [[nodiscard]] bool can_run(const Test& /*test*/) const override { return true; }
    [[nodiscard]] Batch batch_of(const Group& group, size_t test) const override;
    std::vector<TestResult> run(const Program& program, const Sources& sources, const Batch& batch) override;
    // The first run has told all that there is to know.
    Evidence rerun(const Program& /*program*/, const Test& /*test*/, const sandbox::Limits& /*limits*/) override {
        return {};
    }
    TestCase written_out(const Group& group, size_t test) override { return group.tests[test].content; }
    void inspect(Inspector& inspector) override;

private:
    std::string settings_key() override { return build_key(); }
    std::string tests_key(const Batch& batch) override;
    std::string shown_input(const Test& test, std::string_view /*locale*/) override {
        return test.as<SuiteCase>().name;
    }
    std::optional<std::string> shown_answer(const Group& /*group*/, size_t /*test*/) override { return std::nullopt; }

    [[nodiscard]] const Framework& framework() const { return *layout_->framework; }
    [[nodiscard]] SuiteRequest blank_request() const;
    [[nodiscard]] std::vector<Batch> batches_in(const std::vector<Group>& groups) const;
    const source::Words& public_names();
    void rule_out_host(const Rejection& rejection, const Sources& solution);

    // In suite_discovery.cpp.
    Program reference_with(const std::vector<SourceFile>& suite);
    std::string discovery_key(std::string_view step, const std::vector<SourceFile>& suite);
    std::vector<SuiteRecord> list_tests();
    // Throws ProblemFault unless the reference passes the batch by itself, with only these files.
    void try_reference(const Batch& batch, const std::vector<SourceFile>& suite);

    const SuiteKind& kind_;
    std::shared_ptr<const SuiteLayout> layout_;
    Once<source::Words> public_names_;
    Once<std::string> build_key_;
};

} // namespace judge
