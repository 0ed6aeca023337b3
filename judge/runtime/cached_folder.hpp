#pragma once

#include "judge/base/bytes.hpp"
#include "judge/base/files.hpp"
#include "sandbox/descriptor.hpp"
#include "sandbox/shortage.hpp"

#include <memory>

namespace judge {

// Something in the cache was deleted or changed while it was in use. Starting again makes it anew.
struct CacheDamaged : sandbox::Shortage {
    CacheDamaged() : Shortage("files in the cache were deleted or changed while they were in use") {}
};

// A folder in the cache. No judge evicts it while a copy of this object lives, but people and disks may damage it.
class CachedFolder {
public:
    // Notes what the folder holds now. Throws CacheDamaged if it has gone.
    CachedFolder(fs::path folder, sandbox::Descriptor lock);

    [[nodiscard]] const fs::path& path() const { return path_; }
    // Of the names, modes and contents of its files.
    [[nodiscard]] std::string checksum() const;
    // Whether every file is still as it was noted. It reads none of them.
    [[nodiscard]] bool is_intact() const;
    void require_intact() const;

    [[nodiscard]] CachedFolder moved_to(fs::path folder) const;

private:
    struct Noted {
        std::string name;
        mode_t mode = 0;
        off_t size = 0;
        std::pair<time_t, long> modified;

        bool operator==(const Noted&) const = default;
    };
    struct Held {
        sandbox::Descriptor lock;
        std::vector<Noted> files;
    };

    [[nodiscard]] Noted note(const std::string& name) const;

    fs::path path_;
    std::shared_ptr<const Held> held_;
};

// Against accidents, not forgers: it is several times as fast as a cryptographic hash.
size_t checksum_of(const Bytes& bytes);

} // namespace judge
