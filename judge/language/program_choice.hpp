#pragma once

#include "judge/language/asked.hpp"
#include "judge/language/program_finder.hpp"

// The one set of rules that tells an answer from the drafts, tests and scripts around it. docs/languages.md has them in
// words.
namespace judge {

struct ProgramChoice {
    // The main file comes first.
    ProgramFinder::Files files;
    // The others that could be the main file. With any, the choice is a guess.
    ProgramFinder::Files rivals;
    // Files that repeat the main one, byte for byte.
    ProgramFinder::Files copies;
};

ProgramChoice choose_program(const ProgramFinder& finder, const Asked& asked);

// For a caller who knows which of a guess's rivals is meant. The main file of the guess becomes a rival.
ProgramChoice choose_rival(const ProgramFinder& finder, const Asked& asked, ProgramChoice guess, const CodeFile& rival);

} // namespace judge
