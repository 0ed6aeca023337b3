#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

namespace fs = std::filesystem;

// Throws InputError when the file is absent, unreadable, no regular file, or larger than `limit`.
std::string read_file(const fs::path& path, size_t limit = size_t{1} << 30);

// Both make the folders on the way. The atomic one never lets a reader see half a file.
void write_file(const fs::path& path, std::string_view content);
void write_file_atomically(const fs::path& path, std::string_view content);

// A folder's entries in natural order; none where there is no such folder.
std::vector<fs::path> list_folder(const fs::path& folder);

// Absolute, and without dots or a slash at the end. Links are not followed.
fs::path full_path(const fs::path& path);

// Whether `path` is `folder` or lies below it, once links are followed.
bool is_inside(const fs::path& path, const fs::path& folder);

// The existing paths that match a shell pattern, in natural order. A relative pattern starts at `base`.
std::vector<fs::path> match_paths(const fs::path& base, const std::string& pattern);

// A private folder that goes away, with all that it holds, with this object.
class TempDir {
public:
    explicit TempDir(const fs::path& parent = fs::temp_directory_path());
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;
    ~TempDir();

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

} // namespace judge
