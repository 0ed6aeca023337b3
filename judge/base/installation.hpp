#pragma once

#include <filesystem>
#include <string>

namespace judge {

std::string version();

// Changes whenever the program is rebuilt or upgraded.
std::string build_identity();

// The host's name.
std::string machine_name();

// Such as "x86_64" or "aarch64".
std::string processor_name();

// Shipped data, found from the program's own place: "languages", "include", "course".
std::filesystem::path data_folder(const std::string& name);
std::filesystem::path supervisor_program();
std::filesystem::path resident_library();

// $XDG_CACHE_HOME/judge and $XDG_CONFIG_HOME/judge.
std::filesystem::path cache_folder();
std::filesystem::path config_folder();

} // namespace judge
