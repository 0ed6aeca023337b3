#pragma once

#include "sandbox/supervisor/cgroup.hpp"
#include "sandbox/supervisor/enclosure.hpp"
#include "sandbox/supervisor/interceptions.hpp"

#include <map>
#include <optional>

namespace sandbox {

constexpr int judge_socket = STDIN_FILENO;

// A runtime that stays between runs; see sandbox/resident/protocol.hpp.
struct Resident {
    // What it was started with. It serves only requests for which this is the same.
    std::string recipe;
    pid_t id = 0;
    Descriptor socket;
    bool has_served = false;
};

// What is known of one command that starts a resident.
struct ResidentRecord {
    uint64_t requests = 0;
    // It failed at once, and is not tried again.
    bool is_unfit = false;
};

constexpr size_t most_residents = 6;

// All that a supervisor keeps from one run to the next.
struct Slot {
    explicit Slot(const Settings& settings);

    Isolation isolation;
    Identity identity;
    Descriptor cgroup_parent;
    std::string cgroup_name;
    std::unique_ptr<Enclosure> enclosure;
    std::optional<SyscallFilter> filter;
    std::optional<Interceptions> interceptions;
    // Readable when a child has ended or stopped.
    Descriptor child_signals;
    std::vector<Resident> residents;
    std::map<std::vector<std::string>, ResidentRecord> resident_records;
};

struct Streams {
    int input = -1;
    int output = -1;
    int errors = -1;
};

// Starts a confined process in a process group of its own. Throws when the command cannot be executed.
pid_t launch(Slot& slot, Role role, const Request& request, Streams streams, const Cgroup* cgroup);

// The seconds of processor time at which the kernel ends a process, should the supervisor be slow.
uint64_t cpu_backstop(const Limits& limits);

void drain_child_signals(const Slot& slot);

} // namespace sandbox
