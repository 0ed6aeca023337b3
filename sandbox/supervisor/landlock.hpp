#pragma once

#include "sandbox/descriptor.hpp"
#include "sandbox/host_kernel.hpp"

#include <cstdint>

namespace sandbox {

// A set of Landlock rules. Making one, adding to it and enforcing it are safe between clone and exec.
class LandlockRules {
public:
    enum class Access { read, read_and_write_device, everything };

    explicit LandlockRules(int abi);

    // `path` is an open file or folder.
    [[nodiscard]] bool allow(int path, Access access) const;
    [[nodiscard]] bool enforce() const;
    // For another process to enforce.
    Descriptor release() { return std::move(ruleset_); }

private:
    uint64_t handled_;
    Descriptor ruleset_;
};

} // namespace sandbox
