#pragma once

#include "judge/batch/roster.hpp"
#include "judge/batch/sheet_cells.hpp"

#include <map>

namespace judge::batch {

using RosterColumns = std::multimap<Heading, size_t>;

// The columns that tell who a student is, if this is a row of headings.
RosterColumns columns_headed(const CsvRow& row);

// Throws InputError.
RosterEntry entry_in(const CsvRow& row, const RosterColumns& columns, const std::filesystem::path& file);

// Drops a row that repeats another, as for a student in two sections. Without ids, two rows may be two people.
void drop_repeated(std::vector<RosterEntry>& entries);

} // namespace judge::batch
