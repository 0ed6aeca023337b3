#pragma once

#include "judge/grading/schedule.hpp"

namespace judge {

// Fills in the groups, the tests, the score, the verdict and the message.
void summarise(const Problem& problem, Tally tally, Result& result);

// For a submission whose tests did not run: every group is skipped.
void list_skipped_groups(const Problem& problem, Result& result);

} // namespace judge
