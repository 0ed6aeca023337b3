#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Grades are worked out in whole hundredths, so that no sum depends on floating point.
namespace judge::course {

// Of a point, or of a percent.
using Hundredths = int64_t;
constexpr Hundredths hundred_percent = 10'000;
constexpr Hundredths most_points = 100'000'000;

// For a score that has at most two decimals.
Hundredths to_hundredths(double score);
double as_number(Hundredths points);
// "40", "7.5", "33.33".
std::string points_text(Hundredths points);
// "7", "7.5" or "7,5". Throws InputError for anything else, such as a third decimal or a minus sign.
Hundredths parse_points(std::string_view text);

// worth × score / max_score × (100% − penalty), to the nearest hundredth, but never rounded up to the whole worth.
Hundredths share_of(Hundredths worth, Hundredths score, Hundredths max_score, Hundredths penalty);

} // namespace judge::course
