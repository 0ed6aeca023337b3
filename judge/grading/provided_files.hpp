#pragma once

#include "judge/language/sources.hpp"
#include "judge/problem/problem.hpp"

namespace judge {

// What the problem adds to each submission in this language.
const std::vector<SourceFile>& provided_files(const Problem& problem, const Language& language);

// A submission's sources together with those files, which replace its own of the same name. Throws Rejection.
Sources with_provided_files(Sources sources, const Problem& problem, const Languages& languages);

} // namespace judge
