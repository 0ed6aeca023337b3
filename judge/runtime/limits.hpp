#pragma once

#include "judge/problem/problem.hpp"
#include "judge/runtime/runtime.hpp"

namespace judge {

// What a submission is held to, on this host.
sandbox::Limits submission_limits(const Runtime& runtime, const Limits& limits);
// The roomier limits of a reference or a generator.
sandbox::Limits author_limits(const Runtime& runtime, const Limits& limits);
// The same for a checker or an interactor, unless the problem sets its own.
sandbox::Limits validator_limits(const Runtime& runtime, const Problem& problem);

} // namespace judge
