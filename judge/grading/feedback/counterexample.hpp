#pragma once

#include "judge/grading/attempt.hpp"

namespace judge {

// A small case that a submission gets wrong, and that a student may see.
struct SmallFailure {
    Counterexample shown;
    Test test;
    Verdict verdict = Verdict::wrong_answer;
    // The sentence that a visible test would get, and the name of the mistake if it has one.
    std::string message;
    std::string mistake;
};

constexpr size_t most_search_runs = 200;
// Of a case that is shown.
constexpr size_t most_shown_lines = 30;
constexpr size_t most_shown_bytes = 2000;

// What a search may spend on the submission. It tries cases under a short time limit, since they are small.
class SearchBudget {
public:
    SearchBudget(const Harness& harness, const TestResults& results);

    [[nodiscard]] const sandbox::Limits& full() const { return full_; }
    [[nodiscard]] const sandbox::Limits& quick() const { return quick_; }
    [[nodiscard]] bool is_spent() const { return runs_ >= most_search_runs || left_ms_ <= 0; }

    // Waiting counts only where it ended the run, so that a busy machine finds the same case as an idle one.
    void spend(double cpu_ms, double wall_ms, bool waited);
    void spend(const sandbox::Outcome& outcome);

private:
    sandbox::Limits full_;
    sandbox::Limits quick_;
    size_t runs_ = 0;
    double left_ms_;
};

// How one kind of problem looks for a small failure. It tries enumerated tests that did not pass, and the problem's
// small inputs; never a hidden test that was written out or generated. The submission and the reference must both
// have run the case alone, within the problem's limits.
class CounterexampleSearch {
public:
    virtual ~CounterexampleSearch() = default;

    // Covers all that the problem contributes to the outcome.
    virtual std::string key(const TestResults& results) = 0;
    // What `found_case` gives, with whatever else `test_of` needs; or null.
    virtual Json search(Attempt& attempt, const TestResults& results, SearchBudget& budget) = 0;
    virtual TestCase test_of(const Json& found) = 0;
};

Json found_case(std::string_view input, std::string_view expected, std::string_view actual, const TestResult& result,
                std::string_view exception = "");

// The outcome is kept with the attempt's results. Without `results`, only the small inputs are searched.
std::optional<SmallFailure> find_counterexample(Attempt& attempt, const TestResults& results);

} // namespace judge
