#pragma once

#include "judge/grading/schedule.hpp"

namespace judge {

// Fills in the groups, the tests, the score, the verdict and the message.
void summarise(const Problem& problem, Tally tally, Result& result);

// For a submission whose tests did not run: every group is skipped.
void list_skipped_groups(const Problem& problem, Result& result);

// Keeps the details of each group's first test with each verdict, and those of the others up to a fixed size.
void limit_details(std::vector<TestResult>& tests);

} // namespace judge
