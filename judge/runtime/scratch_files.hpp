#pragma once

#include "judge/base/files.hpp"
#include "judge/base/submission.hpp"

// Moving files into and out of a sandbox's scratch folder, while no program runs in it.
namespace judge {

// What is put in is open to the program's user, whoever that is.
void put_folder(const fs::path& scratch, const fs::path& name);
void put_file(const fs::path& scratch, const fs::path& name, std::string_view content);

// All that lies below a trusted folder.
std::vector<SourceFile> files_below(const fs::path& folder);

// Copies the regular files, as readable and executable by all. False when they are more than `most_bytes`, which
// links and sparse files make possible, or lie too deep.
bool take_files(const fs::path& scratch, const fs::path& destination, size_t most_bytes);

// The start of a regular file, or "" for anything else.
std::string take_text(const fs::path& scratch, const fs::path& name);

} // namespace judge
