#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace judge::course {

// Milliseconds since 1970, or a span of them.
using Time = int64_t;
constexpr Time one_minute = 60'000;
constexpr Time one_hour = 60 * one_minute;
constexpr Time one_day = 24 * one_hour;

constexpr Time start_of_minute(Time time) {
    return time - time % one_minute;
}

// What a date without a time of day stands for.
enum class BareDate { refused, last_minute };

// Writes and reads times as the clocks of one place show them.
class Zone {
public:
    struct Offset {
        Time from_utc = 0;
        // "CEST".
        std::string abbreviation = "UTC";
    };
    using Rule = std::function<Offset(Time)>;

    // UTC.
    Zone() = default;
    Zone(std::string name, Rule rule) : name_(std::move(name)), rule_(std::move(rule)) {}

    [[nodiscard]] const std::string& name() const { return name_; }

    // These three give "" for no time.
    // "1 Sep 2026, 17:00 CEST".
    [[nodiscard]] std::string shown(std::optional<Time> time, bool with_seconds = false) const;
    // "2026-09-01T17:00", as a date and time field holds it.
    [[nodiscard]] std::string field(std::optional<Time> time) const;
    // "2026-09-01T17:00:00+02:00".
    [[nodiscard]] std::string iso(std::optional<Time> time) const;

    // The moments that "2026-09-01 17:00" may mean, in order: none where the clocks skip it, and two where they are put
    // back over it. It may have a T, seconds, and an offset or Z. Throws InputError for text of another form.
    [[nodiscard]] std::vector<Time> readings(std::string_view text, BareDate bare_date = BareDate::refused) const;
    // Also throws unless there is exactly one.
    [[nodiscard]] Time parse(std::string_view text, BareDate bare_date = BareDate::refused) const;

private:
    [[nodiscard]] std::string formatted(Time time, const char* format) const;

    std::string name_ = "UTC";
    Rule rule_ = [](Time) { return Offset(); };
};

} // namespace judge::course
