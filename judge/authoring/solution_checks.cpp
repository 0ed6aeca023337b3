#include "judge/authoring/solution_checks.hpp"

#include "judge/base/text.hpp"
#include "judge/grading/packaged_programs.hpp"
#include "judge/grading/time_limit.hpp"
#include "judge/problem/icpc/solutions.hpp"

#include <algorithm>

namespace judge {

bool is_skipped(const Runtime& runtime, const Submission& submission, bool for_package, SolutionCheck& check) {
    check.reason = obstacle_to_running(runtime, submission, for_package);
    if (check.reason.empty()) {
        return false;
    }
    const auto* known = submission.files.empty() ? nullptr : runtime.languages().of_file(submission.files[0].name);
    const auto foreign = replace_all(to_lower(icpc::foreign_language(submission)), " ", "");
    check.language = foreign.empty() && known != nullptr ? known->id : foreign;
    return true;
}

void record_outcome(const Result& result, const std::optional<std::string>& objection, SolutionCheck& check) {
    if (result.verdict == Verdict::judge_error && !result.is_fault_of_problem) {
        throw std::runtime_error(check.path + ": " + result.message + "\n" + details_text(result.details));
    }
    check.language = result.language;
    check.verdict = result.verdict;
    check.score = result.score;
    check.slowest_ms = slowest_test_ms(result);
    check.status = objection ? SolutionCheck::Status::differs : SolutionCheck::Status::agrees;
    if (objection) {
        const auto failed = std::ranges::find_if(result.tests, is_failure, &TestResult::verdict);
        check.reason = *objection;
        check.details = (failed == result.tests.end() ? "" : failed->name + ": ") + result.message + "\n" +
                        details_text(result.details);
    }
}

} // namespace judge
