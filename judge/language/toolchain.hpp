#pragma once

#include "judge/language/language.hpp"

namespace judge {

// A language with its tools as they were found on this host.
struct Toolchain {
    const Language* language = nullptr;
    Placeholders tools;
    // The first tool that was not found, or "".
    std::string missing;
    // What programs must be able to read, beyond system_paths.
    std::vector<std::string> paths;
    // Changes when the definition, a support file, a tool or the system's libraries change.
    std::string fingerprint;
    // The language's folder, as it was when the fingerprint was taken.
    std::vector<SourceFile> support_files;
};

// With `for_package`, the tools that contests use come first.
Toolchain find_toolchain(const Language& language, bool for_package = false);

// The programs, libraries and headers of the host. Not all of /usr, where a course may be installed.
const std::vector<std::string>& system_paths();

// All that lies below a trusted folder.
std::vector<SourceFile> files_below(const fs::path& folder);
// Of their names and contents.
std::string hash_of_files(const std::vector<SourceFile>& files);

} // namespace judge
