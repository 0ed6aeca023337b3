#pragma once

#include "judge/report/templates.hpp"
#include "judge/result/details.hpp"

namespace judge::web {

// For parts/line: each with its style, and with the first difference marked between what is expected and what came.
std::vector<Fields> detail_lines(const Details& details);
// The same in paragraphs, with an input and its two outputs as `sides` that stand beside each other.
std::vector<Fields> detail_parts(const Details& details);
// The same for two texts on their own.
std::pair<std::vector<Fields>, std::vector<Fields>> compared_lines(const std::string& expected,
                                                                   const std::string& actual);

} // namespace judge::web
