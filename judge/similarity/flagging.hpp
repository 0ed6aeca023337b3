#pragma once

#include "judge/similarity/findings.hpp"

// Which pairs an instructor is asked to look at.
namespace judge::similarity {

// By the sizes of its answers, as own_size gives them.
bool is_short_exercise(std::vector<size_t> sizes);

struct Circumstances {
    // Of the smaller of the two programs.
    size_t size = 0;
    // The programs in their language, by which it was told what is rare.
    size_t class_size = 0;
    bool is_short_exercise = false;
    bool have_same_text = false;
};

bool deserves_flag(const Score& score, const Circumstances& circumstances);

// The hand-ins that flagged pairs connect, the largest group first.
std::vector<std::vector<uint32_t>> groups_of(const std::vector<Pair>& pairs, size_t work_count);

// The places of the pairs that are the first to get their evidence, and their sources on a page. A flagged pair that
// brings in another hand-in comes before the further pairs of a ring, and those come before the unflagged.
std::vector<size_t> pairs_worth_evidence(const Findings& findings);

} // namespace judge::similarity
