#pragma once

#include "judge/report/style.hpp"
#include "judge/similarity/findings.hpp"

namespace judge::similarity {

// For a terminal. Without `lists_all`, only the first flagged pairs are listed.
std::string report_text(const Report& report, const Style& style, bool lists_all = false);

// Each on a line, with its reason. Clutter and the like are only counted.
std::string skipped_text(const Report& report, const Style& style);

} // namespace judge::similarity
