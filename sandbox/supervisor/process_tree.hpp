#pragma once

#include "sandbox/supervisor/identity.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace sandbox {

inline uint64_t less_by(uint64_t amount, uint64_t part) {
    return amount > part ? amount - part : 0;
}

// The supervisor's own children, zombies included. Throws where the kernel does not list them.
std::vector<pid_t> own_children();

struct Sample {
    std::vector<pid_t> processes;
    uint64_t threads = 0;
    // Some thread is running, or waiting for a processor.
    bool is_runnable = false;
    // Every thread is in an ordinary sleep, as when it waits for input.
    bool is_asleep = true;
    // Of the living processes and of the children that they have reaped.
    double cpu_ms = 0;
    uint64_t memory = 0;
    uint64_t stack = 0;
};

// Looks at the processes of one run through /proc.
class ProcessTree {
public:
    // Up to `memory_of_no_interest`, a sample counts the input, and shared pages more than once.
    ProcessTree(const Identity& identity, uint64_t memory_of_no_interest)
        : identity_(identity), memory_of_no_interest_(memory_of_no_interest) {}

    // Of these processes and all their descendants.
    Sample sample(const std::vector<pid_t>& roots);

    // All that samples have shown. A process whose parent ignores SIGCHLD leaves no other trace of its time.
    [[nodiscard]] double cpu_ms_seen() const;
    // The kernel's own peak then includes pages of the input, which are not the program's.
    [[nodiscard]] bool has_mapped_input() const { return has_mapped_input_; }

private:
    struct Process;

    void visit(size_t index, Sample& sample, std::vector<Process>& found);
    uint64_t memory_of(const std::vector<Process>& processes);
    uint64_t without_input(const Process& process, uint64_t bytes, uint64_t shared, const char* measure);
    [[nodiscard]] std::string read_as_program(const std::string& path) const;

    const Identity& identity_;
    uint64_t memory_of_no_interest_;
    std::map<std::pair<pid_t, uint64_t>, double> cpu_ms_by_process_;
    uint64_t previous_shared_total_ = 0;
    bool has_mapped_input_ = false;
};

} // namespace sandbox
