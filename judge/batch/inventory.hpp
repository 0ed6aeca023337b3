#pragma once

#include "judge/base/files.hpp"
#include "judge/base/spool.hpp"
#include "judge/base/units.hpp"

#include <functional>

namespace judge::batch {

struct ArchiveLimits {
    uint64_t bytes;
    size_t entries;
};

// The second counts an archive together with the archives inside it.
constexpr ArchiveLimits download_limits{16 * gibibyte, 500'000};
constexpr ArchiveLimits student_archive_limits{256 * mebibyte, 20'000};
constexpr size_t most_archive_nesting = 3;
constexpr size_t most_path_bytes = 1024;

struct Entry {
    enum class Kind {
        // Can be read.
        file,
        // Was not wanted. It can be read only if it may be a program's data.
        other_file,
        // A folder, or an archive whose members follow.
        folder,
        clutter,
        // May have been somebody's work, but cannot be read; `fault` says why.
        refused,
        // Has a name that belongs nowhere; `fault` says why.
        stray
    };

    // In UTF-8, from the top of the class. An archive counts as a folder: "ann/work.zip/sum.py".
    std::string path;
    Kind kind = Kind::file;
    std::string fault;
    // A file of its own, or else a part of the spool. The size is set for both.
    std::string on_disk;
    Spool::Span span;
    // For a folder of clutter: the first few wanted files near its top, by their paths in it.
    std::vector<std::string> buried;
    bool is_kept_as_data = false;

    [[nodiscard]] bool has_content() const { return kind == Kind::file || is_kept_as_data; }
};

// Everything in a folder or an archive, and in the archives inside it. Contents stay on disk, and no link is followed.
class Inventory {
public:
    struct Rules {
        // Both are given one name, without its folders.
        std::function<bool(std::string_view)> is_wanted;
        std::function<bool(std::string_view)> is_clutter;
        // Files and folders that are left out altogether.
        std::vector<fs::path> ignored;
    };

    // Throws InputError where `path` itself cannot be read.
    Inventory(const fs::path& path, const Rules& rules);

    [[nodiscard]] const fs::path& path() const { return path_; }
    [[nodiscard]] bool is_archive() const { return is_archive_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    // Safe from any thread.
    [[nodiscard]] std::string read(const Entry& entry) const;

private:
    fs::path path_;
    bool is_archive_ = false;
    Spool spool_;
    std::vector<Entry> entries_;
};

} // namespace judge::batch
