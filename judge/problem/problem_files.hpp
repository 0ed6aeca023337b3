#pragma once

#include "judge/base/bytes.hpp"
#include "judge/base/files.hpp"

#include <chrono>
#include <map>
#include <mutex>
#include <optional>

namespace judge {

// An edit counts as over when no file has changed for this long.
constexpr std::chrono::milliseconds quiet_after_an_edit{250};

// A problem's files were edited since it was loaded. Nobody is at fault: it has to be loaded again.
class ProblemChanged : public std::runtime_error {
public:
    explicit ProblemChanged(const fs::path& file);
};

// The files of one version of a problem, as the loader met them. An author may edit them at any moment, so `read`
// gives either a private copy of that very version or ProblemChanged. Any thread may use it.
class ProblemFiles {
public:
    // `fixed` is for a copy that only the judge writes, whose times change as it is linked elsewhere.
    enum class Origin { editable, fixed };

    struct Entry {
        fs::path path;
        fs::file_type type = fs::file_type::not_found;
        bool is_executable = false;
    };

    explicit ProblemFiles(Origin origin = Origin::editable) : origin_(origin) {}

    // To be called before the loader looks at a path. It notes a file, a folder with all in it that is not hidden, or
    // that there is nothing, and is false then. A link that leads out of `bounds`, by default the path itself, is
    // only watched.
    bool add(const fs::path& path, const fs::path& bounds = {});
    // The same for a file that has to stay as it is, but that a copy of the problem does not need.
    void watch(const fs::path& path);
    // As match_paths. The version ends when the pattern comes to match other paths.
    std::vector<fs::path> match(const fs::path& base, const std::string& pattern);

    // What a copy of the problem needs, and what must be absent from it.
    [[nodiscard]] std::vector<Entry> entries() const;
    [[nodiscard]] bool exists(const fs::path& path) const;
    [[nodiscard]] uint64_t size(const fs::path& path) const;

    // Of a file that was added. Both throw ProblemChanged, or InputError if the file could never be read.
    Bytes read(const fs::path& path);
    std::string hash(const fs::path& path);
    // Copies every file now, after which no edit can make those two fail. Throws ProblemChanged.
    void hold();

    // Whether every file is still as it was.
    [[nodiscard]] bool is_current() const { return !first_change(); }
    void require_current() const;

    // A version that is seen halfway through `git checkout` or `./gen > 1.ans` is not one that the author meant.
    // Whether an edit may have been under way when the files were noted.
    [[nodiscard]] bool is_fresh() const;
    // A file that some program is still filling, if any.
    [[nodiscard]] std::optional<fs::path> file_being_written() const;
    // How much longer the files have to stay as they are before an edit counts as over.
    [[nodiscard]] std::chrono::nanoseconds time_to_settle() const;

private:
    // Changes with every write, within the precision of the file system's clock.
    struct Stamp {
        unsigned mode = 0;
        uint64_t inode = 0;
        uint64_t size = 0;
        std::chrono::system_clock::time_point changed;
        // Of a folder.
        std::vector<fs::path> listing;

        bool operator==(const Stamp&) const = default;
    };

    struct Noted {
        Stamp stamp;
        std::chrono::system_clock::time_point noted_at;
        bool is_needed = true;
        std::optional<std::string> hash;
        // When the content was last seen to have that hash.
        std::optional<std::chrono::system_clock::time_point> confirmed_at;
        std::optional<Bytes> held;
    };

    struct Pattern {
        fs::path base;
        std::string pattern;
        std::vector<fs::path> matches;
    };

    static Stamp stamp_of(const fs::path& path, int descriptor = -1);
    void add_below(const fs::path& path, const fs::path& bounds, std::vector<fs::path>& above);
    Noted noted(const fs::path& path) const;
    Bytes copy(const fs::path& path, const Noted& known, Bytes::Storage storage);
    const std::string& settle_hash(const fs::path& path, const Bytes& content);
    [[nodiscard]] std::optional<fs::path> first_change() const;

    Origin origin_;
    mutable std::mutex mutex_;
    std::map<std::string, Noted> noted_;
    std::vector<Pattern> patterns_;
    // A change that only the content showed.
    std::optional<fs::path> rewritten_;
};

} // namespace judge
