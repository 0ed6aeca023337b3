#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/icpc/package.hpp"

namespace judge::icpc {

// A folder's entries in the format's order, without those that it says to ignore.
std::vector<fs::path> package_entries(const fs::path& folder);

// The first few entries below a folder that are ignored for their names, but that somebody may have meant to count.
std::vector<Diagnostic> misnamed_files(const fs::path& folder);

// Throws InputError for a link that is broken or leaves the package, and for a Git LFS or git-annex stand-in.
void check_is_present(const fs::path& file, const Package& package);

// A YAML file of the package; empty where there is no such file.
yaml::Node read_settings_file(const fs::path& file, const Package& package);

// The value of the first of these keys that has one, or null.
const yaml::Node* find_setting(const yaml::Node& map, std::initializer_list<std::string_view> keys);

// A list of arguments, or text that holds them between spaces.
std::vector<std::string> read_words(const yaml::Node& node);

// Contest tools add keys of their own, so an unknown one is a warning.
void warn_of_other_keys(const yaml::Node& map, const std::vector<std::string>& known, Package& package);

// A program of the package, which is a file or a folder, with its constants filled in. Throws InputError.
Submission read_package_program(const fs::path& path, const Package& package);

} // namespace judge::icpc
