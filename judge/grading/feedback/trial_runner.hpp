#pragma once

#include "judge/grading/harness/harness.hpp"

#include <algorithm>

namespace judge {

// How a changed program did on some tests, up to the first that it fails.
struct TrialOutcome {
    Verdict verdict = Verdict::accepted;
    // That test, among those of its group, and in a session the statement.
    size_t test = 0;
    size_t statement = 0;
    double cpu_ms = 0;
    double wall_ms = 0;
};

// What a run left behind, without a ruling on it.
struct Observation {
    // For a whole program there is one, and for a session one for each statement that was reached.
    struct Step {
        std::string printed;
        // What was returned, raised or written to files.
        std::string result;

        bool operator==(const Step&) const = default;
    };

    std::vector<Step> steps;
    sandbox::Outcome outcome;
};

// What a harness has to offer, for its submissions to be probed and changed. One that is none gets no such feedback.
class TrialRunner {
public:
    virtual ~TrialRunner() = default;

    // `part` is a batch, or one test of it.
    virtual TrialOutcome try_on(const Program& program, const Sources& sources, const Batch& part,
                                const sandbox::Limits& limits) = 0;
    // The test may be a counterexample, which is in no group.
    virtual Observation observe(const Program& program, const Test& test, const sandbox::Limits& limits) = 0;
    // All that the test gives the program, as text.
    virtual std::string given_text(const Test& test) = 0;
    // For a program that has to print something.
    virtual std::optional<std::pair<std::string, Comparison>> wanted_output(const Test& /*test*/) { return {}; }
};

// What a run takes from a budget. Waiting counts for less, so that a busy machine gets about as far as an idle one.
inline double cost_ms(double cpu_ms, double wall_ms) {
    return std::max(cpu_ms, wall_ms / 4);
}

// `first` is the place of the first result's test in its group.
TrialOutcome trial_of(const std::vector<TestResult>& results, size_t first);

} // namespace judge
