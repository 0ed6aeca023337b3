#pragma once

#include "judge/base/files.hpp"

// Moving files into and out of a sandbox's scratch folder, while no program runs in it.
namespace judge {

// What is put in is open to the program's user, whoever that is.
void put_folder(const fs::path& scratch, const fs::path& name);
void put_file(const fs::path& scratch, const fs::path& name, std::string_view content);

// Copies the regular files, as readable and executable by all. False when they are more than `most_bytes`, which
// links and sparse files make possible, or lie too deep.
bool take_files(const fs::path& scratch, const fs::path& destination, size_t most_bytes);

// A file that a program was to leave behind.
struct FileOut {
    // A link, a pipe or a folder is `not_regular`, and is never followed or read.
    enum class State { present, missing, not_regular, too_large };

    State state = State::missing;
    // Of one that is too large, the start.
    std::string content;
};

FileOut take_file(const fs::path& scratch, const fs::path& name, size_t most_bytes);

} // namespace judge
