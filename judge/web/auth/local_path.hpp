#pragma once

#include <algorithm>
#include <string>

namespace judge::web {

// Only a page of this site: browsers take //host and /\host for another.
inline std::string local_path(const std::string& path) {
    const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != '\\'; };
    return path.starts_with('/') && !path.starts_with("//") && std::ranges::all_of(path, is_plain) ? path : "/";
}

} // namespace judge::web
