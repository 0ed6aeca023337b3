#pragma once

#include "judge/report/templates.hpp"
#include "judge/result/details.hpp"

namespace judge::web {

// For parts/lines: each with its style, and with the first difference marked between what is expected and what came.
std::vector<Fields> detail_lines(const Details& details);
// The same for two texts on their own.
std::pair<std::vector<Fields>, std::vector<Fields>> compared_lines(const std::string& expected,
                                                                   const std::string& actual);

} // namespace judge::web
