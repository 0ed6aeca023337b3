#pragma once

#include "judge/grading/attempt.hpp"

namespace judge {

// What running a failed submission again has shown.
struct Feedback {
    std::optional<Counterexample> counterexample;
    std::optional<Diagnosis> diagnosis;
    // What else a student may know of the counterexample: a named mistake, or a traceback.
    Details remarks;
};

// Runs nothing for an accepted submission. What cannot be found out is left out. Throws only ProblemChanged.
Feedback gather_feedback(Attempt& attempt, const TestResults& results);

// Adds to the texts of a result that has been scored; the verdict and the score stay.
void add_feedback(const Feedback& feedback, Result& result);

} // namespace judge
