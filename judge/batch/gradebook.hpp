#pragma once

#include "judge/base/csv.hpp"
#include "judge/batch/roster.hpp"
#include "judge/result/platform_sheets.hpp"

// Canvas's gradebook export. Both functions throw InputError.
namespace judge::batch {

// Nothing for a table of another kind.
std::optional<std::vector<RosterEntry>> gradebook_students(const std::vector<CsvRow>& rows,
                                                           const std::filesystem::path& file);

// The column with this heading or title, and its maximum as the gradebook or `out_of` gives it. `roster` may be empty,
// or a list of another kind.
CanvasColumn find_canvas_column(const std::filesystem::path& roster, const std::string& wanted,
                                std::optional<double> out_of, std::vector<std::string>& warnings);

} // namespace judge::batch
