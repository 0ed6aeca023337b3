#pragma once

#include "judge/runtime/cache.hpp"
#include "judge/runtime/precompiled/choice.hpp"

#include <atomic>
#include <future>
#include <mutex>

namespace judge {

// Headers that a compilation would like to find precompiled.
struct HeaderRequest {
    // Identifies the compiler and its flags.
    std::string compiler;
    HeaderSet headers;
    // Precompiles any list of headers into a folder.
    std::function<void(const HeaderSet&, const fs::path&)> precompile;
};

// Precompiled headers, for the lists of standard includes that submissions really begin with. One serves every source
// that begins with at least its headers. They hold nothing of any submission. Any thread may use it.
class PrecompiledHeaders {
public:
    explicit PrecompiledHeaders(Cache& cache) : cache_(cache) {}

    // For a process that stays: `find` then leaves the making to a thread of its own, so that nobody waits for it.
    void make_in_background() { is_in_background_ = true; }

    // Makes one if the headers have proved common, but never waits for one that another thread is making.
    std::optional<CachedFolder> find(const HeaderRequest& wish);

    // What is worth making for compilations that are about to come. The caller is to `make` each.
    std::vector<HeaderRequest> plan(const std::vector<std::optional<HeaderRequest>>& coming);
    // Gives nothing where that fails, since every source compiles without.
    std::optional<CachedFolder> make(const HeaderRequest& planned);

private:
    struct Tally {
        // How often this list was compiled since it last got a better precompiled header.
        size_t misses = 0;
        // Of its own precompiled header, or 0. A larger one saves more.
        size_t bytes = 0;
        bool is_claimed = false;
    };
    using Tallies = std::map<HeaderSet, Tally>;

    Tallies& tallies_of(const std::string& compiler);
    void save(const std::string& compiler);
    std::optional<CachedFolder> best_existing(const std::string& compiler, const HeaderSet& headers);
    std::optional<HeaderRequest> claim_next(const HeaderRequest& wish, Demand demand);

    Cache& cache_;
    std::mutex mutex_;
    std::map<std::string, Tallies> tallies_;
    std::atomic<bool> is_in_background_ = false;
    // Last, so that it is waited for while the rest is still there.
    std::future<void> background_;
};

} // namespace judge
