#pragma once

#include "sandbox/request.hpp"

#include <array>
#include <dirent.h>
#include <unistd.h>

namespace sandbox {

// The names in an open folder. It stops soon after `most_scratch_files`, so that a flood cannot swell the supervisor.
inline std::vector<std::string> names_in(int folder) {
    std::vector<std::string> names;
    alignas(dirent64) std::array<char, 8192> buffer;
    lseek(folder, 0, SEEK_SET);
    for (ssize_t size = 0;
         names.size() <= most_scratch_files && (size = getdents64(folder, buffer.data(), buffer.size())) > 0;) {
        for (ssize_t at = 0; at < size;) {
            const auto* entry = reinterpret_cast<const dirent64*>(buffer.data() + at);
            if (const std::string_view name = entry->d_name; name != "." && name != "..") {
                names.emplace_back(name);
            }
            at += entry->d_reclen;
        }
    }
    return names;
}

} // namespace sandbox
