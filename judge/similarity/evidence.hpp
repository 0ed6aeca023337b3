#pragma once

#include "judge/similarity/index.hpp"
#include "judge/similarity/matches.hpp"
#include "judge/similarity/work.hpp"

namespace judge::similarity {

// What a person can weigh about one pair.
struct Evidence {
    std::vector<Match> matches;
    // Printable, on one line each.
    std::vector<std::string> sentences;
    // The lines of each side that were given.
    std::vector<Passage> first_given;
    std::vector<Passage> second_given;
};

// A hand-in, and the program that was read from it.
struct ReadWork {
    const Work& work;
    const Program& program;
};

Evidence find_evidence(const ReadWork& first, const ReadWork& second, const Index& index);

} // namespace judge::similarity
