#pragma once

#include "judge/report/style.hpp"

namespace judge {

// "sum: Wrong answer (WA), 40 of 100 points".
std::string result_headline(const Result& result, const Style& style = Style());

// One result, for a terminal or a text file. It shows all that the result holds: call in_view first.
std::string result_text(const Result& result, const Style& style = Style());

} // namespace judge
