#include "judge/compare/default_validator.hpp"

#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace judge {
namespace {

std::string_view take_run(std::string_view& text, bool of_space) {
    size_t length = 0;
    while (length < text.size() && is_space(text[length]) == of_space) {
        ++length;
    }
    const auto run = text.substr(0, length);
    text.remove_prefix(length);
    return run;
}

std::optional<double> as_number(std::string_view token) {
    if (const auto number = parse_number(token)) {
        return number;
    }
    // from_chars refuses what is too small for a double, which is as good as zero.
    const auto digits = token.substr(token.starts_with('+') ? 1 : 0);
    double ignored = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), ignored);
    const bool is_tiny = error == std::errc::result_out_of_range && end == digits.end() &&
                         std::abs(std::strtod(std::string(digits).c_str(), nullptr)) < 1;
    return is_tiny ? std::optional(0.0) : std::nullopt;
}

bool tokens_match(std::string_view expected, std::string_view given, const ValidatorFlags& flags) {
    if (expected == given) {
        return true;
    }
    const bool has_tolerance = flags.absolute_tolerance || flags.relative_tolerance;
    if (const auto wanted = has_tolerance ? as_number(expected) : std::nullopt) {
        const auto number = as_number(given);
        const double error = number ? std::abs(*number - *wanted) : 0;
        return number && ((flags.absolute_tolerance && error <= *flags.absolute_tolerance) ||
                          (flags.relative_tolerance && error <= *flags.relative_tolerance * std::abs(*wanted)));
    }
    return !flags.case_sensitive &&
           std::ranges::equal(expected, given, [](char a, char b) { return to_lower(a) == to_lower(b); });
}

} // namespace

std::optional<Difference> default_validator_difference(std::string_view answer, std::string_view output,
                                                       const ValidatorFlags& flags) {
    const auto difference_at =
        [starts = std::pair(answer.begin(), output.begin())](const char* expected, const char* given, bool in_spacing) {
            return Difference{static_cast<size_t>(expected - starts.first), static_cast<size_t>(given - starts.second),
                              in_spacing};
        };
    do {
        const auto expected_gap = take_run(answer, true);
        const auto gap = take_run(output, true);
        if (flags.space_change_sensitive && gap != expected_gap) {
            const auto [expected, given] = std::ranges::mismatch(expected_gap, gap);
            return difference_at(expected, given, true);
        }
        const auto expected = take_run(answer, false);
        const auto given = take_run(output, false);
        if (!tokens_match(expected, given, flags)) {
            return difference_at(expected.begin(), given.begin(), false);
        }
    } while (!answer.empty() || !output.empty());
    return std::nullopt;
}

} // namespace judge
