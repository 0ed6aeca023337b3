#include "judge/service/local_time.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"

#include <array>
#include <ctime>

namespace judge::service {
namespace {

std::string formatted(std::optional<store::Time> time, const char* format) {
    if (!time) {
        return "";
    }
    const time_t seconds = *time / 1000;
    tm parts{};
    std::array<char, 80> text{};
    return {text.data(), strftime(text.data(), text.size(), format, localtime_r(&seconds, &parts))};
}

} // namespace

std::string shown_time(std::optional<store::Time> time, bool with_seconds) {
    return std::string(trim(formatted(time, with_seconds ? "%e %b %Y, %T" : "%e %b %Y, %R %Z")));
}

std::string field_time(std::optional<store::Time> time) {
    return formatted(time, "%FT%R");
}

std::string iso_time(std::optional<store::Time> time) {
    auto text = formatted(time, "%FT%T%z");
    return time ? text.insert(text.size() - 2, ":") : text;
}

std::string time_zone() {
    return formatted(store::now(), "%Z");
}

std::optional<store::Time> parse_field_time(const std::string& text) {
    const auto typed = replace_all(trim(text), " ", "T");
    if (typed.empty()) {
        return std::nullopt;
    }
    tm parts{.tm_isdst = -1};
    const bool is_read = strptime(typed.c_str(), "%Y-%m-%dT%H:%M", &parts) != nullptr;
    const store::Time time = store::Time{mktime(&parts)} * 1000;
    if (!is_read || time < 0 || field_time(time) != typed) {
        throw InputError(in_quotes(text) + " is not a time that exists here. Write it as 2026-09-01 17:00.");
    }
    return time;
}

} // namespace judge::service
