#pragma once

#include "judge/batch/inventory.hpp"
#include "judge/language/asked.hpp"
#include "judge/language/language.hpp"
#include "judge/result/result.hpp"

namespace judge::batch {

struct Source {
    const Entry* entry = nullptr;
    // The student's own path for it, with its name restored.
    std::string name;
    // Where a platform numbers each upload; a later one is higher.
    std::string upload;
};

// The files that may make up one student's answer to one problem.
struct Candidates {
    std::string problem;
    // The program starts in one of these.
    std::vector<Source> own;
    // Named after no problem: these count only where the program uses them.
    std::vector<Source> unnamed;
    // Named after other problems. These count only as libraries of a compiled program, since a script's
    // `import fractions` does not mean the student's answer to a problem of that name.
    std::vector<Source> foreign;
    // Not source: these count only where the program names them.
    std::vector<Source> data;
};

struct Program {
    // The file in which it starts comes first. None if that cannot be told.
    std::vector<Source> files;
    // The files that it could start in, where there are several.
    std::vector<Source> rivals;
    // Files that another repeats, name and bytes.
    std::vector<Source> copies;
    // Versions that were uploaded before the one that counts.
    std::vector<Source> replaced;
    // What it may open as it runs.
    std::vector<Source> data;
    // Set where files of its own were left out.
    std::optional<Start> start;
};

// What the problem of an id asks for. It is only called where there are files to choose between.
using AskedOf = std::function<Asked(const std::string&)>;

// Applies the rules of choose_program, and settles between rivals where a platform tells which was uploaded last.
Program find_program(const Inventory& inventory, const Candidates& candidates, const Languages& languages,
                     const AskedOf& asked_of);

} // namespace judge::batch
