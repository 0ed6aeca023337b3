#include "judge/base/files.hpp"

#include <cstdlib>

namespace {

// Tests must neither use nor fill the cache of whoever runs them. This is made before Catch2's own main begins.
struct PrivateHome {
    judge::TempDir folder;

    PrivateHome() {
        setenv("XDG_CACHE_HOME", (folder.path() / "cache").c_str(), 1);
        setenv("XDG_CONFIG_HOME", (folder.path() / "config").c_str(), 1);
    }
};

const PrivateHome private_home;

} // namespace
