#pragma once

#include "judge/report/class_report.hpp"

namespace judge {

// How a result fails, without regard to its source; nothing for one that does not fail.
FailureWay way_of_failing(const Result& result);

// The students who fail a problem in the same way.
struct FailureGroup {
    size_t problem = 0;
    FailureWay way;
    std::vector<size_t> students;
};

// Those of at least `fewest` students, the largest first.
std::vector<FailureGroup> failure_groups(const ClassReport& report, size_t fewest);

} // namespace judge
