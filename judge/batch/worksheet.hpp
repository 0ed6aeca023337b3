#pragma once

#include "judge/base/csv.hpp"
#include "judge/batch/roster.hpp"
#include "judge/result/platform_sheets.hpp"

// Moodle's grading worksheet. Its headings are in the site's language, but its columns have one order everywhere. Both
// functions throw InputError.
namespace judge::batch {

struct WorksheetFile {
    MoodleWorksheet sheet;
    std::vector<RosterEntry> participants;
};

// `out_of` stands in for a maximum grade that cannot be read.
WorksheetFile read_worksheet(const std::filesystem::path& file, std::optional<double> out_of,
                             std::vector<std::string>& warnings);

// For a worksheet that serves as a roster. Nothing for a table of another kind.
std::optional<std::vector<RosterEntry>> worksheet_participants(const std::vector<CsvRow>& rows,
                                                               const std::filesystem::path& file);

} // namespace judge::batch
