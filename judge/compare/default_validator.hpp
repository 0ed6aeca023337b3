#pragma once

#include "judge/compare/output.hpp"

namespace judge {

// The default output validator of ICPC packages. Nothing when the output is right.
std::optional<Difference> default_validator_difference(std::string_view answer, std::string_view output,
                                                       const ValidatorFlags& flags);

} // namespace judge
