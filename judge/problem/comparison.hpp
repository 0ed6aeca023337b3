#pragma once

#include <optional>
#include <string>
#include <vector>

namespace judge {

// When an output or a value counts as equal to the expected one: a problem's `compare` key.
struct Comparison {
    enum class Mode { tokens, lines, exact };

    Mode mode = Mode::tokens;
    bool ignore_case = false;
    std::optional<double> tolerance;
};

// The arguments of the default output validator of ICPC packages.
struct ValidatorFlags {
    bool case_sensitive = false;
    bool space_change_sensitive = false;
    std::optional<double> absolute_tolerance;
    std::optional<double> relative_tolerance;

    // As near as a Comparison comes.
    [[nodiscard]] Comparison approximately() const;
};

// Throws std::invalid_argument with the cause.
ValidatorFlags parse_validator_flags(const std::vector<std::string>& arguments);

// For cache keys.
std::string fingerprint(const Comparison& comparison);

} // namespace judge
