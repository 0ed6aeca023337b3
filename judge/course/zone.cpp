#include "judge/course/zone.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <fmt/format.h>

namespace judge::course {
namespace {

// Takes the parts of a written time off the front of a text. After one that is not there, `is_whole` is false.
class TimeText {
public:
    explicit TimeText(std::string_view text) : rest_(trim(text)) {}

    bool take(std::string_view start) {
        const bool is_there = to_lower(rest_.substr(0, start.size())) == start;
        rest_.remove_prefix(is_there ? start.size() : 0);
        return is_there;
    }

    void require(std::string_view start) { is_valid_ = take(start) && is_valid_; }

    int number(size_t fewest_digits, size_t most_digits, int highest) {
        int value = 0;
        size_t digits = 0;
        for (; digits < most_digits && !rest_.empty() && is_digit(rest_.front()); ++digits, rest_.remove_prefix(1)) {
            value = 10 * value + (rest_.front() - '0');
        }
        is_valid_ = is_valid_ && digits >= fewest_digits && value <= highest;
        return value;
    }

    void skip(const char* characters) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(characters), rest_.size()));
    }

    [[nodiscard]] bool is_at_end() const { return rest_.empty(); }
    [[nodiscard]] bool is_whole() const { return is_valid_ && is_at_end(); }

private:
    std::string_view rest_;
    bool is_valid_ = true;
};

std::chrono::year_month_day take_date(TimeText& text) {
    const std::chrono::year year(text.number(4, 4, 9999));
    text.require("-");
    const std::chrono::month month(text.number(1, 2, 12));
    text.require("-");
    return year / month / text.number(1, 2, 31);
}

Time take_time_of_day(TimeText& text) {
    text.skip(" Tt");
    Time time = text.number(1, 2, 23) * one_hour;
    text.require(":");
    time += text.number(2, 2, 59) * one_minute;
    if (text.take(":")) {
        time += text.number(2, 2, 59) * Time{1000};
        text.skip(text.take(".") ? "0123456789" : "");
    }
    return time;
}

std::optional<Time> take_offset(TimeText& text) {
    text.skip(" ");
    if (text.take("z") || text.take("utc")) {
        return 0;
    }
    const bool is_west = text.take("-");
    if (!is_west && !text.take("+")) {
        return std::nullopt;
    }
    Time offset = text.number(2, 2, 23) * one_hour;
    if (text.take(":") || !text.is_at_end()) {
        offset += text.number(2, 2, 59) * one_minute;
    }
    return is_west ? -offset : offset;
}

std::string offset_text(Time offset) {
    const auto minutes = std::abs(offset) / one_minute;
    return fmt::format("{}{:02}:{:02}", offset < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

} // namespace

std::string Zone::formatted(Time time, const char* format) const {
    const time_t seconds = (time + rule_(time).from_utc) / 1000;
    tm parts{};
    std::array<char, 80> text{};
    return {text.data(), strftime(text.data(), text.size(), format, gmtime_r(&seconds, &parts))};
}

std::string Zone::shown(std::optional<Time> time, bool with_seconds) const {
    if (!time) {
        return "";
    }
    return std::string(trim(with_seconds ? formatted(*time, "%e %b %Y, %T")
                                         : formatted(*time, "%e %b %Y, %R ") + rule_(*time).abbreviation));
}

std::string Zone::field(std::optional<Time> time) const {
    return time ? formatted(*time, "%FT%R") : "";
}

std::string Zone::iso(std::optional<Time> time) const {
    return time ? formatted(*time, "%FT%T") + offset_text(rule_(*time).from_utc) : "";
}

std::vector<Time> Zone::readings(std::string_view text, BareDate bare_date) const {
    TimeText parts(text);
    const auto date = take_date(parts);
    const bool is_bare = parts.is_whole();
    const auto time_of_day = is_bare ? one_day - one_minute : take_time_of_day(parts);
    const auto offset = take_offset(parts);
    if (!parts.is_whole() || !date.ok() || date.year() <= std::chrono::year(1970)) {
        throw InputError(in_quotes(text) + " is not a date and time; write it as 2027-01-15 23:59");
    }
    if (is_bare && bare_date == BareDate::refused) {
        throw InputError(fmt::format("{} needs a time of day, as in {} 09:00", in_quotes(text), trim(text)));
    }
    const Time on_the_clock = std::chrono::sys_days(date).time_since_epoch().count() * one_day + time_of_day;
    if (offset) {
        return {on_the_clock - *offset};
    }
    // Clocks change at most once in these two days, so the offset is that of one of their ends.
    std::vector<Time> found;
    for (const Time nearby : {on_the_clock - one_day, on_the_clock + one_day}) {
        const Time moment = on_the_clock - rule_(nearby).from_utc;
        if (moment + rule_(moment).from_utc == on_the_clock && std::ranges::count(found, moment) == 0) {
            found.push_back(moment);
        }
    }
    return found;
}

Time Zone::parse(std::string_view text, BareDate bare_date) const {
    const auto found = readings(text, bare_date);
    if (found.empty()) {
        throw InputError(
            fmt::format("{} does not exist in {}, as the clocks are put forward over it", in_quotes(text), name_));
    }
    if (found.size() > 1) {
        throw InputError(fmt::format("{} occurs twice in {}, as the clocks are put back; choose another time, or add "
                                     "{} for the first or {} for the second",
                                     in_quotes(text), name_, offset_text(rule_(found[0]).from_utc),
                                     offset_text(rule_(found[1]).from_utc)));
    }
    return found.front();
}

} // namespace judge::course
