#pragma once

#include "judge/base/diagnostic.hpp"
#include "judge/base/json.hpp"
#include "judge/report/checks.hpp"
#include "judge/result/result.hpp"

namespace judge {

// How a solution with a known verdict fared.
struct SolutionCheck {
    enum class Status { agrees, differs, skipped };

    std::string path;
    std::string language;
    // The label of its folder.
    std::string expected;
    std::optional<Verdict> verdict;
    std::optional<double> score;
    Status status = Status::skipped;
    // Why it differs or was skipped, or why it agrees where its verdict does not show that.
    std::string reason;
    std::string details;
    double slowest_ms = 0;
};

// What became of small changes to the reference.
struct MutantReport {
    // A change that the tests accept.
    struct Survivor {
        Location where;
        std::string from;
        std::string to;
        std::string source;
        std::optional<Counterexample> exposed_by;
    };

    // Those that compiled.
    size_t judged = 0;
    std::vector<Survivor> survivors;
};

struct Verification {
    std::string problem;
    std::string file;
    // False where the problem's files are wrong, so that nothing could run.
    bool loaded = true;
    // The problem needs something that is not installed, which its one error names.
    bool host_lacks_tool = false;
    std::vector<Diagnostic> errors;
    std::vector<Diagnostic> warnings;
    std::vector<SolutionCheck> solutions;
    std::optional<MutantReport> mutants;
    size_t tests = 0;
    std::optional<double> time_limit_ms;

    [[nodiscard]] size_t count(SolutionCheck::Status status) const;
    [[nodiscard]] bool ok() const { return errors.empty() && count(SolutionCheck::Status::differs) == 0; }
};

std::string verification_text(const Verification& verification);
std::string verification_summary(const std::vector<Verification>& verifications);
Json verifications_json(const std::vector<Verification>& verifications);
CheckSuite verification_checks(const Verification& verification);

} // namespace judge
