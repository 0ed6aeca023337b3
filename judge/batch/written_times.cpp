#include "judge/batch/written_times.hpp"

#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/batch/sheet_cells.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <optional>
#include <set>

namespace judge::batch {
namespace {

// As plain_words writes them.
constexpr std::array<std::string_view, 12> month_names{
    "january januari janvier enero gennaio janeiro stycznia styczen января январь",
    "february februari fevrier febrero febbraio fevereiro lutego luty февраля февраль",
    "march maart mrt marz mars marzo marco marca marzec марта",
    "april avril abril aprile kwietnia kwiecien апреля апрель",
    "may mei mai mayo maggio maio maja мая май",
    "june juni juin junio giugno junho czerwca czerwiec июня июнь",
    "july juli juillet julio luglio julho lipca lipiec июля июль",
    "august augustus aout agosto sierpnia sierpien августа",
    "september septembre septiembre settembre setembro wrzesnia wrzesien сентября сентябрь",
    "october oktober octobre octubre ottobre outubro pazdziernika октября октябрь",
    "november novembre noviembre novembro listopada ноября ноябрь",
    "december dezember decembre diciembre dicembre dezembro grudnia grudzien декабря декабрь"};

// From 1, for a name or for a start of one that no other month shares; else 0.
int64_t month_named(const std::string& word) {
    std::set<int64_t> months;
    for (size_t i = 0; i < month_names.size(); ++i) {
        if (word.size() >= 3 && contains(" " + std::string(month_names[i]), " " + word)) {
            months.insert(static_cast<int64_t>(i) + 1);
        }
    }
    return months.size() == 1 ? *months.begin() : 0;
}

struct WrittenTime {
    // The first two are the day and the month, but perhaps the other way round.
    int64_t first = 0;
    int64_t second = 0;
    int64_t year = 0;
    bool is_day_surely_first = false;
    // Empty, or " 23:59".
    std::string clock;
};

// Nothing unless these are an hour, a minute and perhaps a second.
std::optional<std::string> clock_of(const std::vector<std::string>& numbers, std::string_view half) {
    if (numbers.empty() && half.empty()) {
        return "";
    }
    if (numbers.size() < 2 || numbers.size() > 3) {
        return std::nullopt;
    }
    const auto hour = parse_integer(numbers[0]).value_or(0);
    return fmt::format(" {:02}:{}", half.empty() ? hour : hour % 12 + (half == "pm" ? 12 : 0), numbers[1]);
}

// "11:59PM" and "23h59" have numbers and words without a gap between them.
std::vector<std::string> numbers_and_words(std::string_view cell) {
    std::string spaced;
    for (const char c : cell) {
        spaced += !spaced.empty() && is_digit(spaced.back()) != is_digit(c) ? std::string{' ', c} : std::string{c};
    }
    return plain_words(replace_all(to_lower(spaced), ".m.", "m"));
}

std::optional<WrittenTime> read_time(std::string_view cell) {
    constexpr size_t longest_time = 100;
    std::vector<std::string> numbers;
    std::string half;
    int64_t month = 0;
    for (const auto& word : numbers_and_words(cell.substr(0, longest_time))) {
        if (is_number(word)) {
            numbers.push_back(word);
        } else if (word == "am" || word == "pm") {
            half = word;
        } else if (numbers.size() < 2 && month_named(word) != 0) {
            // The last counts, since "mar" before it is a Tuesday.
            month = month_named(word);
        } else if (is_listed(word, "utc gmt z")) {
            return std::nullopt;
        }
    }
    if (month != 0 && !numbers.empty()) {
        numbers.insert(numbers.begin() + 1, std::to_string(month));
    }
    if (numbers.size() < 3 || contains(cell, "+")) {
        return std::nullopt;
    }
    const bool is_year_first = numbers[0].size() == 4;
    // That may have an offset, which the zone reads.
    if (is_year_first && half.empty() && cell.find('-') == 4) {
        return std::nullopt;
    }
    if (is_year_first) {
        std::swap(numbers[0], numbers[2]);
    }
    const auto clock = clock_of({numbers.begin() + 3, numbers.end()}, half);
    const auto value = [&](size_t i) { return parse_integer(numbers[i]).value_or(0); };
    const bool has_dots = cell.find_first_of("./-") == cell.find('.');
    if (!clock || (numbers[2].size() != 2 && numbers[2].size() != 4)) {
        return std::nullopt;
    }
    return WrittenTime{value(0), value(1), value(2) + (numbers[2].size() == 2 ? 2000 : 0),
                       month != 0 || is_year_first || has_dots, *clock};
}

} // namespace

std::vector<std::string> standard_times(const std::vector<std::string>& cells) {
    std::vector<std::optional<WrittenTime>> times(cells.size());
    std::ranges::transform(cells, times.begin(), read_time);
    const auto any_above_twelve = [&](int64_t WrittenTime::* part) {
        return std::ranges::any_of(
            times, [&](const auto& time) { return time && !time->is_day_surely_first && (*time).*part > 12; });
    };
    const bool some_begin_with_day = any_above_twelve(&WrittenTime::first);
    const bool some_begin_with_month = any_above_twelve(&WrittenTime::second);
    auto standard = cells;
    for (size_t i = 0; i < cells.size(); ++i) {
        const auto& time = times[i];
        if (time && (time->is_day_surely_first || time->first == time->second ||
                     some_begin_with_day != some_begin_with_month)) {
            const bool is_day_first = time->is_day_surely_first || some_begin_with_day;
            standard[i] = fmt::format("{}-{:02}-{:02}{}", time->year, is_day_first ? time->second : time->first,
                                      is_day_first ? time->first : time->second, time->clock);
        }
    }
    return standard;
}

} // namespace judge::batch
