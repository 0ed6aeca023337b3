#pragma once

#include "judge/runtime/cached_folder.hpp"

#include <atomic>
#include <functional>
#include <optional>

namespace judge {

// Files and folders by the hash of all that went into them. Entries appear whole or not at all, so any number of
// judges can share it, and any of them can be killed. The least recently used go when it outgrows its size. An
// entry that is not as it was written counts as absent.
class Cache {
public:
    // In $XDG_CACHE_HOME/judge, of $JUDGE_CACHE_SIZE. Where that cannot be written, in a temporary folder.
    Cache();
    Cache(const fs::path& folder, size_t size);
    Cache(const Cache&) = delete;
    Cache& operator=(const Cache&) = delete;
    ~Cache();

    [[nodiscard]] const fs::path& folder() const { return root_; }
    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] bool is_temporary() const { return temporary_.has_value(); }

    std::optional<Bytes> read(const std::string& key);
    // On a full disk it stores nothing, and that is no failure.
    void write(const std::string& key, const Bytes& content);
    void write(const std::string& key, std::string content) { write(key, Bytes(std::move(content))); }

    std::optional<CachedFolder> find_folder(const std::string& key);
    // `fill` gets an empty folder. Where another judge was quicker, its folder is the result.
    CachedFolder make_folder(const std::string& key, const std::function<void(const fs::path&)>& fill);
    CachedFolder find_or_make_folder(const std::string& key, const std::function<void(const fs::path&)>& fill);

    // Evicts down to the size now, rather than after enough has been added.
    void trim();

private:
    [[nodiscard]] fs::path new_draft() const;
    void note_added(size_t bytes);
    void settle_account();

    std::optional<TempDir> temporary_;
    fs::path root_;
    size_t size_;
    std::atomic<size_t> added_ = 0;
};

} // namespace judge
