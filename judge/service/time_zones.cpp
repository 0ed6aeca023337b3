#include "judge/service/time_zones.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <ctime>
#include <date/tz.h>
#include <filesystem>

namespace judge::service {
namespace {

const date::time_zone& zone_named(const std::string& name) {
    std::vector<std::string> names;
    for (const auto& zone : date::get_tzdb().zones) {
        if (zone.name() == name) {
            return zone;
        }
        names.push_back(zone.name());
    }
    const auto guess = nearest(name, names);
    throw InputError(
        "unknown time zone " + in_quotes(name) + "; " +
        (guess.empty() ? "write it as Europe/Brussels or America/New_York" : "did you mean '" + guess + "'?"));
}

// tzdata's files list the changes of the clocks up to 2037, and the library does not read the rule for later ones. They
// come on the same days as in a listed year whose calendar is the same from March on.
date::sys_info info_at(const date::time_zone& zone, date::sys_seconds time) {
    constexpr date::year last_listed{2037};
    const auto day_of = [](date::sys_seconds moment) { return date::year_month_day(date::floor<date::days>(moment)); };
    const auto first_of_march = [](date::year year) { return date::sys_days(year / date::March / 1); };
    const auto info = zone.get_info(time);
    if (day_of(info.end).year() < date::year::max() || info.begin < first_of_march(last_listed)) {
        return info;
    }
    const auto day = day_of(time);
    const auto march = first_of_march(day.year() - date::years(day.month() < date::March ? 1 : 0));
    auto listed = last_listed;
    while (date::weekday(first_of_march(listed)) != date::weekday(march)) {
        --listed;
    }
    return zone.get_info(time - (march - first_of_march(listed)));
}

// POSIX also lets TZ give an abbreviation and an offset, as CET-1CEST,M3.5.0,M10.5.0/3 and <+03>-3 do.
bool is_posix_rule(const std::string& text) {
    const auto end_of_name =
        text.starts_with('<') ? text.find('>') + 1 : to_lower(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    const auto offset = text.find_first_not_of("+-", end_of_name);
    return end_of_name >= 3 && offset != std::string::npos && is_digit(text[offset]);
}

course::Zone::Offset host_offset(course::Time time) {
    const time_t seconds = time / 1000;
    tm parts{};
    localtime_r(&seconds, &parts);
    return {course::Time{parts.tm_gmtoff} * 1000, parts.tm_zone};
}

// The C library takes a TZ that it does not know for UTC, and says nothing.
course::Zone host_zone() {
    const char* variable = std::getenv("TZ");
    const std::string name = variable == nullptr ? "" : variable + (*variable == ':' ? 1 : 0);
    std::error_code absent;
    const bool is_file = name.starts_with('/') && std::filesystem::is_regular_file(name, absent);
    try {
        if (!name.empty() && !is_file && !is_posix_rule(name)) {
            zone_named(name);
        }
    } catch (const InputError& error) {
        throw InputError(std::string("the variable TZ names an ") + error.what());
    }
    tzset();
    return {name.empty() || is_file ? "this machine's time zone" : name, host_offset};
}

} // namespace

course::Zone find_zone(const std::string& name) {
    if (name.empty()) {
        return host_zone();
    }
    return {name, [&zone = zone_named(name)](course::Time time) {
                const auto info = info_at(zone, date::sys_seconds(std::chrono::seconds(time / 1000)));
                return course::Zone::Offset{info.offset.count() * 1000, info.abbrev};
            }};
}

} // namespace judge::service
