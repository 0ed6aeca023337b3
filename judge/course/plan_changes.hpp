#pragma once

#include "judge/course/plan.hpp"

namespace judge::course {

struct PlanChange {
    // Empty for a change to the course as a whole.
    std::string assignment_key;
    std::string sentence;
};

// All that differs and can bear on a grade, or on who sees what.
std::vector<PlanChange> changes_between(const Plan& before, const Plan& after);

} // namespace judge::course
