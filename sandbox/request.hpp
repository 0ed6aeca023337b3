#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace sandbox {

// Each type lists its `fields` for the channel between the judge and the supervisor.

enum class Isolation { namespaces, landlock, none };

struct Settings {
    Isolation isolation = Isolation::namespaces;
    // Host files and folders that every program may read and execute, under their own paths.
    std::vector<std::string> readable;
    // A cgroup v2 below which the supervisor may make groups, or "".
    std::string cgroup;
    // Lets tests meet the Landlock of an older kernel.
    int highest_landlock_abi = 1000;

    auto fields() { return std::tie(isolation, readable, cgroup, highest_landlock_abi); }
};

struct Limits {
    std::chrono::milliseconds cpu{2000};
    // Time spent waiting for a processor does not count, up to `starvation_factor` times this.
    std::chrono::milliseconds wall{7000};
    uint64_t memory = uint64_t{256} << 20;
    uint64_t output = uint64_t{8} << 20;
    uint64_t scratch = uint64_t{64} << 20;
    // Threads count too.
    uint64_t processes = 128;
    // Whether standard error counts towards `output`.
    bool errors_are_output = false;

    bool operator==(const Limits&) const = default;
};

constexpr int starvation_factor = 10;
constexpr uint64_t most_scratch_files = 4096;

// A host folder that a program finds, read-only, at ../<name>.
struct Share {
    std::string name;
    std::string folder;

    auto fields() { return std::tie(name, folder); }
};

// The program starts in an empty scratch folder, which is also its HOME and TMPDIR.
struct Request {
    // The first word is a path; there is no search and no shell.
    std::vector<std::string> command;
    std::vector<std::string> environment;
    std::vector<Share> shares;
    Limits limits;
    // Optional: starts a runtime that stays, and that forks a process for `command` faster than the command starts
    // by itself. resident/protocol.hpp has the protocol.
    std::vector<std::string> resident;
    // How often `command` is to start by itself first, where a resident repays its own start only after some runs.
    unsigned plain_starts = 0;
    // Telling whose pages are whose is slow. If false, that is done only where the limit may have been passed.
    bool wants_memory_figure = true;

    auto fields() {
        return std::tie(command, environment, shares, limits, resident, plain_starts, wants_memory_figure);
    }
};

enum class Ending {
    exited,
    signalled,
    cpu_limit,
    wall_limit,
    starved,
    memory_limit,
    output_limit,
    scratch_limit,
    process_limit,
    stopped
};

struct Outcome {
    Ending ending = Ending::exited;
    int exit_code = 0;
    // Set when a signal that the supervisor did not send ended the program, whatever limit it also passed.
    int signal = 0;
    double cpu_ms = 0;
    double wall_ms = 0;
    // Peaks, in bytes.
    uint64_t memory = 0;
    uint64_t stack = 0;
    // The program asked for more memory at once than the host has.
    bool allocation_refused = false;
    // The start and the end of standard error.
    std::string errors;
    // What counted towards the output limit. Output into a pipe of the caller's is for the caller to add.
    uint64_t output_bytes = 0;

    [[nodiscard]] bool succeeded() const { return ending == Ending::exited && exit_code == 0; }

    auto fields() {
        return std::tie(ending, exit_code, signal, cpu_ms, wall_ms, memory, stack, allocation_refused, errors,
                        output_bytes);
    }
};

} // namespace sandbox
