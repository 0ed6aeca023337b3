#pragma once

#include "judge/report/templates.hpp"
#include "judge/similarity/evidence.hpp"

namespace judge::similarity {

// One side of a pair, for a page: its files, each cut into runs of lines that are coloured alike. Files with a match
// come first, and what is past 4,000 lines or 200 KB is left out.
Fields source_fields(const Work& work, const std::vector<Match>& matches, Match::Side Match::* side,
                     const std::vector<Passage>& given);

} // namespace judge::similarity
