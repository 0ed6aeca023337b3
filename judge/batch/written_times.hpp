#pragma once

#include <string>
#include <vector>

namespace judge::batch {

// Turns a column of times, as platforms and spreadsheets write them, into the form "2027-01-15 23:59". It reads
// "Friday, 15 January 2027, 11:59 PM" in the languages that rosters are read in, "15.01.2027 23:59" and "1/15/27
// 23:59". Whether the day or the month comes before a slash has to show somewhere in the column. A cell that cannot be
// read for sure stays as it is, and so does one that has that form already.
std::vector<std::string> standard_times(const std::vector<std::string>& cells);

} // namespace judge::batch
