#pragma once

#include "judge/explain/explanation.hpp"
#include "judge/grading/harness/harness.hpp"

namespace judge {

// Runs a program again, on tests that it has passed, to see whether it leaks memory or uses some that is not its own.
// Those runs have limits of their own, and their figures are nobody's. Any thread may use it.
class MemoryCheck {
public:
    // Both must outlive it.
    MemoryCheck(Harness& harness, const BuildSpec& spec) : harness_(harness), spec_(spec) {}

    // Whether the group asks for a check, and the program's language has one.
    [[nodiscard]] bool applies_to(const Group& group) const;
    // What the results of such a group depend on besides. Throws if the host lacks the checker.
    [[nodiscard]] std::string key() const;

    // Fails the accepted ones among a batch's results if the check finds a fault. Throws ProblemFault if a test is too
    // large to be checked.
    void apply(const Batch& batch, std::vector<TestResult>& results);
    // Accepted where nothing is found.
    Explanation examine(const Batch& batch);

private:
    struct Build {
        std::optional<Program> program;
        // The compiler's words, where there is no program.
        std::string refusal;
    };

    [[nodiscard]] const Toolchain& checker() const;
    const Build& built_with(const Language& variant);
    Evidence run(const Program& program, const Batch& batch);
    std::optional<Explanation> ask_the_sanitizers(const Batch& batch);

    Harness& harness_;
    const BuildSpec& spec_;
    OnceEach<const Language*, Build> builds_;
};

bool failed_memory_check(const TestResult& result);
// Of a test that has failed it, without the test's name. Nothing if the check could not say what the fault is.
std::optional<Diagnosis> memory_diagnosis(const TestResult& result, const Sources& sources);

} // namespace judge
