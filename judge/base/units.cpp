#include "judge/base/units.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <charconv>
#include <cmath>
#include <fmt/format.h>
#include <stdexcept>

namespace judge {
namespace {

template <typename Number>
std::optional<Number> parse_whole(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

struct Quantity {
    double amount;
    std::string unit;
};

Quantity split_quantity(std::string_view written, std::string_view example) {
    // Word processors put a no-break space between a number and its unit.
    const auto text = to_lower(trim(replace_all(replace_all(written, "\u00A0", " "), "\u202F", " ")));
    const size_t unit_start = text.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1;
    const auto digits = trim(std::string_view(text).substr(0, unit_start));
    if (contains(digits, ",")) {
        throw std::invalid_argument(fmt::format(
            "the comma in {} could mean decimals or thousands; write decimals with a point", in_quotes(written)));
    }
    const auto amount = parse_number(digits);
    if (!amount || *amount <= 0) {
        throw std::invalid_argument(
            fmt::format("expected a positive amount such as {}, found {}", example, in_quotes(written)));
    }
    return {*amount, text.substr(unit_start)};
}

bool is_one_of(const std::string& unit, std::string_view spellings) {
    return contains(fmt::format(" {} ", spellings), fmt::format(" {} ", unit));
}

} // namespace

std::optional<int64_t> parse_integer(std::string_view text) {
    return parse_whole<int64_t>(text);
}

std::optional<double> parse_number(std::string_view text) {
    const auto number = parse_whole<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::chrono::milliseconds parse_duration(std::string_view text) {
    const auto [amount, unit] = split_quantity(text, "2s or 500ms");
    double milliseconds = amount;
    if (unit.empty() || is_one_of(unit, "s sec secs second seconds")) {
        milliseconds *= 1000;
    } else if (is_one_of(unit, "min mins minute minutes")) {
        milliseconds *= 60'000;
    } else if (!is_one_of(unit, "ms msec millisecond milliseconds")) {
        throw std::invalid_argument(fmt::format("{} is not a unit of time; use ms, s or min", in_quotes(unit)));
    }
    if (milliseconds < 1 || milliseconds > 600'000) {
        throw std::invalid_argument(fmt::format("{} is outside the range of 1 ms to 10 min{}", in_quotes(text),
                                                unit.empty() ? "; a bare number counts seconds" : ""));
    }
    return std::chrono::milliseconds(std::llround(milliseconds));
}

size_t parse_size(std::string_view text) {
    const auto [amount, unit] = split_quantity(text, "256MB");
    if (unit.empty()) {
        throw std::invalid_argument(fmt::format("{} needs a unit: B, kB, MB or GB", in_quotes(text)));
    }
    const size_t factor = is_one_of(unit, "b byte bytes")                  ? 1
                          : is_one_of(unit, "k kb kib kilobyte kilobytes") ? kibibyte
                          : is_one_of(unit, "m mb mib megabyte megabytes") ? mebibyte
                          : is_one_of(unit, "g gb gib gigabyte gigabytes") ? gibibyte
                                                                           : 0;
    if (factor == 0) {
        throw std::invalid_argument(fmt::format("{} is not a unit of size; use B, kB, MB or GB", in_quotes(unit)));
    }
    const double bytes = amount * static_cast<double>(factor);
    if (bytes < 1 || bytes > 1024.0 * gibibyte) {
        throw std::invalid_argument(fmt::format("{} is outside the range of 1 B to 1024 GB", in_quotes(text)));
    }
    return static_cast<size_t>(bytes);
}

std::string format_duration(std::chrono::milliseconds duration) {
    return duration.count() < 1000 ? fmt::format("{} ms", duration.count())
                                   : fmt::format("{} s", static_cast<double>(duration.count()) / 1000);
}

std::string format_size(size_t bytes) {
    if (bytes == 0 || bytes % kibibyte != 0) {
        return fmt::format("{} B", bytes);
    }
    return bytes % mebibyte == 0 ? fmt::format("{} MB", bytes / mebibyte) : fmt::format("{} kB", bytes / kibibyte);
}

} // namespace judge
