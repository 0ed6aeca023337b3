#pragma once

#include "judge/source/search.hpp"
#include "judge/source/usage_syntax.hpp"

namespace judge::source {

// The lines that declare one, in a language whose declarations end in a semicolon. Constants do not count.
std::vector<uint32_t> find_global_variables(const Search& search, const UsageSyntax::Globals& rules);

} // namespace judge::source
