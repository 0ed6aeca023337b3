#pragma once

#include "judge/runtime/precompiled/precompiled_headers.hpp"

namespace judge {

// Calls `work` once for each of 0 to count - 1, on up to `jobs` threads. `foresee` first tells which precompiled
// headers each will look for. Those worth making are made at the start, and their users go last until they are ready.
void work_with_lookahead(PrecompiledHeaders& precompiled, size_t count, size_t jobs,
                         const std::function<std::optional<HeaderRequest>(size_t)>& foresee,
                         const std::function<void(size_t)>& work);

} // namespace judge
