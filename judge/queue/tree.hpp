#pragma once

#include "judge/problem/problem_files.hpp"
#include "judge/queue/chunks.hpp"
#include "judge/runtime/cache.hpp"

namespace judge::queue {

// Files and folders on their way to workers. Their list is data in the broker too, and its chunks name the whole.
class Tree {
public:
    // Takes a copy of each file, and puts it where it lies as seen from `root`, below `place`. Throws ProblemChanged,
    // and InputError for what cannot be read.
    void add(ProblemFiles& files, const fs::path& root, const fs::path& place = {});

    // "" for an empty tree.
    [[nodiscard]] Chunks name() const { return chunks_of(list()); }

    void upload(Broker& broker, Upload how) const;

private:
    struct File {
        std::string_view kind;
        Chunks chunks;
        Bytes content;
    };

    [[nodiscard]] std::string list() const;

    std::map<fs::path, File> files_;
};

// The tree as a folder of the cache. A file that an earlier tree brought is not fetched again. Throws MissingChunk.
CachedFolder fetch_tree(Broker& broker, Cache& cache, const Chunks& name);

} // namespace judge::queue
