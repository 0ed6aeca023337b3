#include "judge/source/numbers.hpp"

#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

namespace judge::source {

std::vector<std::string> neighbouring_numbers(std::string_view text, const Syntax& syntax) {
    std::string digits(text.substr(0, text.find_last_of("0123456789.") + 1));
    const std::string suffix(text.substr(digits.size()));
    std::erase_if(digits, [&](char c) { return syntax.digit_separators.find(c) != std::string::npos; });
    const bool names_a_base = digits == "0" && to_lower(suffix).starts_with('x');
    if (const auto whole = parse_integer(digits); whole && *whole < INT64_MAX && !names_a_base) {
        std::vector others{std::to_string(*whole + 1) + suffix};
        if (*whole > 0) {
            others.push_back(std::to_string(*whole - 1) + suffix);
        }
        return others;
    }
    // One step in the last decimal.
    if (contains(digits, ".") && is_digit(digits.back()) && digits.find_first_of("eExX") == std::string::npos) {
        digits.back() = static_cast<char>(digits.back() == '9' ? '8' : digits.back() + 1);
        return {digits + suffix};
    }
    return {};
}

} // namespace judge::source
