#pragma once

#include "sandbox/supervisor/process_tree.hpp"
#include "sandbox/supervisor/slot.hpp"

#include <sys/resource.h>

namespace sandbox {

// Adds up what one run uses, from samples, from the kernel's account of ended processes, and from its cgroup if any.
class Meter {
public:
    Meter(const Slot& slot, const Request& request, const Cgroup* cgroup, uint64_t input_size);

    void start_clock();
    void stop_clock();
    [[nodiscard]] int ms_until_sample() const;

    // Gives the limit that has been passed, if any.
    std::optional<Ending> sample(const std::vector<pid_t>& roots);
    bool is_asleep(const std::vector<pid_t>& roots);
    void add_ended(const rusage& usage);

    // Once every process has ended: fills in the figures, and gives the limit that was passed, if any.
    std::optional<Ending> conclude(Outcome& outcome);

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] double ms_since_start() const;
    [[nodiscard]] std::optional<Ending> passed_limit(ScratchUse scratch) const;

    const Slot& slot_;
    Limits limits_;
    const Cgroup* cgroup_;
    uint64_t input_size_;
    ProcessTree tree_;
    Clock::time_point start_;
    double wall_ms_ = 0;
    double next_sample_ms_ = 0;
    double idle_ms_ = 0;
    double cpu_ms_ = 0;
    double ended_cpu_ms_ = 0;
    uint64_t memory_ = 0;
    uint64_t ended_memory_ = 0;
    uint64_t stack_ = 0;
};

} // namespace sandbox
