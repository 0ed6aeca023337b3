#pragma once

#include "judge/similarity/findings.hpp"

namespace judge::similarity {

struct ComparisonOptions {
    // If set, every pair of at least this similarity is listed, and no other. That takes time for each pair of the
    // class. Otherwise the flagged pairs are listed, and the closest few of the others.
    std::optional<double> least_similarity;
    size_t jobs = 1;
};

// Adds the findings for one exercise to the report, and what it could not compare. Each work must have been through
// admit_files. The same work in the same order gives the same report.
void compare(Exercise exercise, const Languages& languages, const ComparisonOptions& options, Report& report);

} // namespace judge::similarity
