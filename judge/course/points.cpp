#include "judge/course/points.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace judge::course {

Hundredths to_hundredths(double score) {
    return std::llround(score * 100);
}

double as_number(Hundredths points) {
    return static_cast<double>(points) / 100;
}

std::string points_text(Hundredths points) {
    return fmt::format("{}", as_number(points));
}

Hundredths parse_points(std::string_view text) {
    const auto typed = trim(text);
    const auto mark = std::min(typed.find_first_of(".,"), typed.size());
    const auto whole = typed.substr(0, mark);
    const auto fraction = typed.substr(std::min(mark + 1, typed.size()));
    const auto digits = fmt::format("{}{}", whole, fraction);
    if (!is_number(digits)) {
        throw InputError(in_quotes(text) + " is not a number from 0 up, such as 7 or 7.5");
    }
    if (fraction.size() > 2) {
        throw InputError(in_quotes(text) + " has more than two decimals");
    }
    const auto points = parse_integer(digits + std::string(2 - fraction.size(), '0'));
    if (!points || *points > most_points) {
        throw InputError(fmt::format("{} is more than {}", in_quotes(text), points_text(most_points)));
    }
    return *points;
}

Hundredths share_of(Hundredths worth, Hundredths score, Hundredths max_score, Hundredths penalty) {
    __extension__ using Wide = __int128;
    const Wide earned = Wide{worth} * std::clamp<Hundredths>(score, 0, max_score) * (hundred_percent - penalty);
    const Wide divisor = Wide{max_score} * hundred_percent;
    // A score is already rounded down, and to do so again would make two thirds of 60 points 39.99.
    const auto nearest = static_cast<Hundredths>((earned + divisor / 2) / divisor);
    return earned < worth * divisor ? std::min(nearest, worth - 1) : worth;
}

} // namespace judge::course
