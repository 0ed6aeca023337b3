#pragma once

#include "judge/base/json.hpp"
#include "judge/report/class_report.hpp"

namespace judge {

// What class.js shows of one student's work on one problem, both by index: the result, cut down, and the source.
Json panel_json(const ClassReport& report, size_t student, size_t problem);

} // namespace judge
