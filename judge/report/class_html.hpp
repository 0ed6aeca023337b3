#pragma once

#include "judge/report/class_report.hpp"

#include <iosfwd>

namespace judge {

// One page that needs no other file and no network. Its table reads without scripts too. Whatever grows with the class
// is written one item at a time.
void write_class_html(std::ostream& out, const ClassReport& report);

} // namespace judge
