#pragma once

#include "judge/grading/harness/harness.hpp"

namespace judge {

// Throws InputError for a language that does not exist, and for flags or make where they cannot be used.
void check_build_settings(const Problem& problem, const Languages& languages);

// Throws ProblemFault if the problem's flags or provided files let no solution in this language compile. It looks at
// no submission, so that none can pass its own mistake off as the problem's.
void require_sound_build(Harness& harness, const Language& language);

} // namespace judge
