#pragma once

#include "judge/similarity/program.hpp"

namespace judge::similarity {

// One small thing that two programs may have in common. Its structure is what renaming leaves of a program, and counts
// for a pair or against it. Its wording is easy to change, so that only counts where it is shared.
using Fingerprint = uint64_t;

// The highest bit tells the kind, and the lowest are 0: the index keeps a program's number there.
constexpr Fingerprint wording_bit = Fingerprint{1} << 63;
constexpr unsigned spare_bits = 20;

// Each once, in rising order. Statements that were given have none.
std::vector<Fingerprint> fingerprints_of(const Program& program);

// One of those of a program that has this wording.
Fingerprint fingerprint_of(const Wording& wording);

// As many as a wrong answer is worth.
std::vector<Fingerprint> fingerprints_of_wrong_answer(std::string_view key);

} // namespace judge::similarity
