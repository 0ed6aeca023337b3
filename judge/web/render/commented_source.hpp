#pragma once

#include "judge/language/language.hpp"
#include "judge/report/templates.hpp"
#include "judge/store/store.hpp"

namespace judge::web {

// For parts/commented-source: a submission's files line by line, with those of `comments` that are on it. Only the
// instructor's view says who wrote them.
Fields commented_source(const store::Submissions& submissions, int64_t submission,
                        const std::vector<store::Comment>& comments, const Languages& languages, View view);

} // namespace judge::web
