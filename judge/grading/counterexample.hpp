#pragma once

#include "judge/grading/attempt.hpp"
#include "judge/grading/scoring.hpp"

namespace judge {

// A small case that a submission gets wrong, and that a student may see.
struct SmallFailure {
    Counterexample shown;
    // Holds the input's text, or the call.
    Test test;
    Verdict verdict = Verdict::wrong_answer;
    // The sentence that a visible test would get, and the name of the mistake if it has one.
    std::string message;
    std::string mistake;
};

// Searches the calls under `for` that did not pass, and the problem's small inputs; never a hidden test that was
// written out or generated. The submission and the reference have both run the case alone, within the problem's
// limits. The outcome is kept in the result cache. Without `results`, only the small inputs are searched.
std::optional<SmallFailure> find_counterexample(Attempt& attempt, const TestResults& results);

} // namespace judge
