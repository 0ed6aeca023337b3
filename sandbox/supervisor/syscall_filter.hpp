#pragma once

#include "sandbox/descriptor.hpp"

#include <linux/filter.h>
#include <vector>

namespace sandbox {

// What seccomp has to do because the enclosure does not.
struct FilterNeeds {
    // No process may leave the run's process group, so that one signal reaches them all.
    bool one_process_group = false;
    // Signals may go only to the run's first process and its group.
    bool guard_signals = false;
    // Opening a file for reading may not truncate it.
    bool guard_truncation = false;
    // The kernel compiles a filter at each load, which for the whole list is a quarter of a trivial run. So the
    // supervisor loads the list on itself, with its own few calls added, and each run only takes those away.
    bool is_inherited = false;
};

// The system calls that programs may make. All others fail with ENOSYS, which C libraries take as a reason to fall
// back on an older call.
class SyscallFilter {
public:
    explicit SyscallFilter(FilterNeeds needs);

    // Safe between clone and exec.
    [[nodiscard]] bool load();

private:
    std::vector<sock_filter> program_;
    std::vector<size_t> uses_of_own_id_;
    std::vector<size_t> uses_of_own_group_;
};

// Refuses, for all of the supervisor's descendants, an allocation larger than the host's memory. The kernel would
// too, but nobody would know why the program then crashed.
class HugeAllocations {
public:
    HugeAllocations();

    // Readable when there is one to refuse. -1 on a host that cannot tell us.
    [[nodiscard]] int descriptor() const { return listener_.get(); }
    void refuse() const;

private:
    Descriptor listener_;
};

} // namespace sandbox
