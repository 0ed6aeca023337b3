#pragma once

#include "judge/queue/chunks.hpp"
#include "judge/runtime/cache.hpp"

namespace judge::queue {

// Files and folders on their way to workers. Their list is data in the broker too, and its chunks name the whole.
class Tree {
public:
    // A folder comes with all that is in it. A link travels as what it leads to, but in a folder it is left out if
    // it leads out of that. What is absent stays absent. Throws InputError for what cannot be read.
    void add(const fs::path& name, const fs::path& source);

    // "" for an empty tree.
    [[nodiscard]] Chunks name() const { return chunks_of(list()); }

    // Throws InputError for a large file that has changed since it was added.
    void upload(Broker& broker, Upload how) const;

private:
    struct File {
        // Empty for a folder.
        fs::path source;
        bool is_executable = false;
        Chunks chunks;
        // Of a small file, which is the kind that people edit while work waits.
        std::optional<Bytes> content;
    };

    void add_below(const fs::path& name, const fs::path& source, const fs::path& top);
    [[nodiscard]] std::string list() const;

    std::map<fs::path, File> files_;
    size_t bytes_kept_ = 0;
};

// The tree as a folder of the cache. A file that an earlier tree brought is not fetched again. Throws MissingChunk.
CachedFolder fetch_tree(Broker& broker, Cache& cache, const Chunks& name);

} // namespace judge::queue
