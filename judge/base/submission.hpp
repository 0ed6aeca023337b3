#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace judge {

struct SourceFile {
    // Relative, with / between folders.
    std::string name;
    // The bytes as they were handed in, in any encoding.
    std::string content;
};

struct Submission {
    std::vector<SourceFile> files;
    // A language's id, or "" for what the file names say.
    std::string language;
    // Set instead of `files` when there was too much to read; the submission gets CE with this sentence.
    std::string refusal;
};

constexpr size_t most_submission_files = 500;
constexpr size_t most_submission_bytes = size_t{16} << 20;

// What editors, build tools and operating systems leave among a student's files.
bool is_clutter(const std::filesystem::path& name);

// Whether a file can be put into a sandbox under this name.
bool is_usable_name(std::string_view name);

// A file that has not been read.
struct FoundFile {
    std::string name;
    uint64_t size = 0;
};

// Is given the files that were read, and gives the indices of the others that belong with them.
using ChooseMore = std::function<std::vector<size_t>(const std::vector<SourceFile>&, const std::vector<FoundFile>&)>;

// Reads files and whole folders. In a folder, clutter and links that lead out of it are left out, and so are files
// whose names `wanted` refuses, unless `choose_more` takes them. Throws InputError for a path that cannot be read.
Submission read_submission(const std::vector<std::filesystem::path>& paths,
                           const std::function<bool(const std::string&)>& wanted, const ChooseMore& choose_more = {});

} // namespace judge
