#pragma once

#include "judge/similarity/program.hpp"

namespace judge::similarity {

// Some lines of one of a program's files, counted from 1.
struct Passage {
    size_t file = 0;
    uint32_t first_line = 0;
    uint32_t last_line = 0;
};

// Statements that stand in both programs, in nearly one order. Others may stand between them.
struct Match {
    // Each side has the lines of the matching statements, and one passage around them all.
    struct Side {
        Passage whole;
        std::vector<Passage> parts;
    };

    Side first;
    Side second;
    size_t statements = 0;
};

// In the order of the first program. No statement is in two of them, and none that was given is in any.
std::vector<Match> find_matches(const Program& first, const Program& second);

} // namespace judge::similarity
