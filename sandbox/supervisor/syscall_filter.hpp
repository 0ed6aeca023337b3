#pragma once

#include "sandbox/descriptor.hpp"

#include <linux/filter.h>
#include <vector>

namespace sandbox {

// A resident is trusted with a little more than a program, since its copies have to confine themselves.
enum class Role { program, resident };

// What seccomp has to do because the enclosure does not.
struct FilterNeeds {
    // No process may leave the run's process group, so that one signal reaches them all.
    bool one_process_group = false;
    // Signals may go only to the run's first process and its group.
    bool guard_signals = false;
    // But those for one process are the supervisor's to decide; see Interceptions.
    bool signals_are_intercepted = false;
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

    void prepare(Role role);
    // After `prepare`. Safe between clone and exec.
    [[nodiscard]] bool load(Role role);
    // What a resident's copy has yet to load, as it lies in memory.
    std::string_view program_for_copy(pid_t copy);

private:
    std::vector<sock_filter>& program_for(pid_t first);

    FilterNeeds needs_;
    std::vector<sock_filter> resident_program_;
    std::vector<sock_filter> program_;
    std::vector<size_t> uses_of_own_id_;
    std::vector<size_t> uses_of_own_group_;
};

} // namespace sandbox
