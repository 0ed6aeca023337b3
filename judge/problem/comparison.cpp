#include "judge/problem/comparison.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {

Comparison ValidatorFlags::approximately() const {
    return {space_change_sensitive ? Comparison::Mode::exact : Comparison::Mode::tokens, !case_sensitive,
            std::max(absolute_tolerance, relative_tolerance)};
}

ValidatorFlags parse_validator_flags(const std::vector<std::string>& arguments) {
    static const std::vector<std::string> known{"case_sensitive", "space_change_sensitive", "float_tolerance",
                                                "float_absolute_tolerance", "float_relative_tolerance"};
    ValidatorFlags flags;
    for (size_t i = 0; i < arguments.size(); ++i) {
        const auto& name = arguments[i];
        if (std::ranges::find(known, name) == known.end()) {
            const auto guess = nearest(name, known);
            throw std::invalid_argument(
                fmt::format("the default validator has no flag {}; {}", in_quotes(name),
                            guess.empty() ? "it has " + join(known, ", ") : "did you mean '" + guess + "'?"));
        }
        flags.case_sensitive |= name == "case_sensitive";
        flags.space_change_sensitive |= name == "space_change_sensitive";
        if (!name.starts_with("float_")) {
            continue;
        }
        const auto tolerance = ++i < arguments.size() ? parse_number(arguments[i]) : std::nullopt;
        if (!tolerance || *tolerance < 0) {
            throw std::invalid_argument(name + " must be followed by a number such as 1e-6");
        }
        if (name != "float_relative_tolerance") {
            flags.absolute_tolerance = tolerance;
        }
        if (name != "float_absolute_tolerance") {
            flags.relative_tolerance = tolerance;
        }
    }
    return flags;
}

std::string fingerprint(const Comparison& comparison) {
    const auto& [mode, ignore_case, tolerance] = comparison;
    return fmt::format("{} {} {}", static_cast<int>(mode), ignore_case, tolerance.value_or(-1));
}

} // namespace judge
