#pragma once

#include "judge/report/class_report.hpp"
#include "judge/result/platform_sheets.hpp"

namespace judge {

// A file for a platform to import. Whoever needs attention, is not fully marked, handed in nothing or has no sure id on
// the platform keeps the grade that they have there.
struct ImportFile {
    std::string csv;
    std::vector<std::string> warnings;
};

// Moodle's headings are in the site's language, so it is the downloaded worksheet that gets filled in.
ImportFile moodle_export(const ClassReport& report, const MoodleWorksheet& worksheet);
ImportFile canvas_export(const ClassReport& report, const CanvasColumn& column);

} // namespace judge
