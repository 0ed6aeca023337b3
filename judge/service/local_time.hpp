#pragma once

#include "judge/store/database.hpp"

namespace judge::service {

// In the server's time zone. The first three give "" for no time.

// "1 Sep 2026, 17:00 CEST".
std::string shown_time(std::optional<store::Time> time, bool with_seconds = false);
// "2026-09-01T17:00", as a date and time field holds it.
std::string field_time(std::optional<store::Time> time);
// "2026-09-01T17:00:00+02:00".
std::string iso_time(std::optional<store::Time> time);
// "CEST".
std::string time_zone();

// Nothing for "". Throws InputError for what is no time, or is one that the clocks skip.
std::optional<store::Time> parse_field_time(const std::string& text);

} // namespace judge::service
