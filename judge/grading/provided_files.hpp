#pragma once

#include "judge/runtime/program.hpp"

namespace judge {

// What the problem adds to each submission in this language.
const std::vector<SourceFile>& provided_files(const Problem& problem, const Language& language);

// A solution's sources with their toolchain, and with the problem's flags.
BuildSpec solution_spec(Sources sources, const Runtime& runtime, const Problem& problem);

// A submission's sources together with a package's included files, which replace its own of the same name. Throws
// Rejection.
Sources with_included_files(Sources sources, const Problem& problem, const Languages& languages);

} // namespace judge
