#pragma once

#include "judge/batch/layout.hpp"
#include "judge/batch/program.hpp"

namespace judge::batch {

// What one student handed in for one problem.
struct HandIn {
    HandInStatus status = HandInStatus::missing;
    // From the top of the download: the file, or the folder that holds the files.
    std::string path;
    bool late = false;
    // Why it is missing or ambiguous.
    std::string message;
    std::vector<Source> files;
    // Set where other files could have been taken.
    std::optional<Start> start;
    // Of an ambiguous one: the files that could be the answer.
    std::vector<Source> rivals;
    // As a Claim has them, of the attempt that has source for the problem.
    std::string attempt;
    std::string time;
};

struct StudentFile {
    Source source;
    std::string attempt;
    bool late = false;
    bool is_source = false;
    // Empty where the name does not tell.
    std::string problem;
    std::string time;
};

struct SortedWork {
    // One for each problem.
    std::vector<HandIn> hand_ins;
    std::vector<SkippedFile> skipped;
};

// Gives each of a student's files to a problem, or a reason why not. With `one_problem`, a file needs no telling name.
SortedWork sort_work(const Inventory& inventory, const std::vector<StudentFile>& files,
                     const std::vector<std::string>& problems, bool one_problem, const Languages& languages,
                     const AskedOf& asked_of);

// The deepest folder that holds all the paths, or the path itself if there is one.
std::string common_path(const std::vector<std::string>& paths);

} // namespace judge::batch
