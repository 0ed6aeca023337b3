#pragma once

#include "judge/language/includes.hpp"

namespace judge {

// How many sources, past and coming, begin with each list of headers.
using Demand = std::map<HeaderSet, size_t>;

// The part of `headers` that is now worth precompiling besides the `existing` lists, or nothing.
HeaderSet worth_precompiling(const HeaderSet& headers, const Demand& demand, const std::set<HeaderSet>& existing);

} // namespace judge
