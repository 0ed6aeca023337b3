#pragma once

#include "judge/grading/feedback/counterexample.hpp"
#include "judge/grading/feedback/post_mortem.hpp"

namespace judge {

// Asks each source of evidence in turn, the surest and cheapest first, until one has a diagnosis. The traceback is
// that of the counterexample. Throws only ProblemChanged.
Examination find_the_line(Attempt& attempt, const TestResults& results, const std::optional<SmallFailure>& small);

// Whatever goes wrong in `work` must not touch the grade. It is not stored either, so the next grading tries again.
void quietly(const std::function<void()>& work);

} // namespace judge
