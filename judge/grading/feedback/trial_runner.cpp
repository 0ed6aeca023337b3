#include "judge/grading/feedback/trial_runner.hpp"

#include <algorithm>

namespace judge {

TrialOutcome trial_of(const std::vector<TestResult>& results, size_t first) {
    TrialOutcome trial;
    for (size_t i = 0; i < results.size(); ++i) {
        // Calls that share a process each have its figures.
        trial.cpu_ms = std::max(trial.cpu_ms, results[i].cpu_ms);
        trial.wall_ms = std::max(trial.wall_ms, results[i].wall_ms);
        if (trial.verdict == Verdict::accepted && is_failure(results[i].verdict)) {
            trial.verdict = results[i].verdict;
            trial.test = first + i;
        }
    }
    return trial;
}

} // namespace judge
