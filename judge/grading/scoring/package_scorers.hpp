#pragma once

#include "judge/grading/scoring/scorer.hpp"

// The two ways in which ICPC packages are scored.
namespace judge {

std::unique_ptr<Scorer> scorer_for(const ByGraders& rules, Harness& harness);
std::unique_ptr<Scorer> scorer_for(const ByAggregation& rules, Harness& harness);

// The format knows neither MLE nor OLE: a contest would have seen a crash and a wrong answer.
Verdict in_package_terms(Verdict verdict);

} // namespace judge
