#pragma once

#include "sandbox/request.hpp"
#include "sandbox/supervisor/identity.hpp"
#include "sandbox/supervisor/syscall_filter.hpp"

#include <memory>

namespace sandbox {

struct ScratchUse {
    uint64_t bytes = 0;
    uint64_t files = 0;
};

// What keeps a program away from the host's files and processes: one kind for each Isolation.
class Enclosure {
public:
    virtual ~Enclosure() = default;

    virtual void renew_scratch(uint64_t size) = 0;
    [[nodiscard]] virtual int scratch() const = 0;
    // As the program sees it.
    [[nodiscard]] virtual std::string scratch_path() const = 0;
    [[nodiscard]] virtual ScratchUse scratch_use(const std::vector<pid_t>& processes) const = 0;
    // Throws Shortage if the run may have failed because the host's disk is full.
    virtual void require_room(const Request& /*request*/, const Outcome& /*outcome*/) const {}

    // Replaces the shares of the run before.
    virtual void prepare(const std::vector<Share>& shares) = 0;
    // The value for RLIMIT_NPROC that leaves room for this many threads.
    [[nodiscard]] virtual uint64_t process_allowance(uint64_t threads) const = 0;
    // Confines the calling child, and leaves it in the scratch folder. Safe between clone and exec.
    [[nodiscard]] virtual bool enter(Role role) const = 0;
    // The Landlock rules that leave a resident's copy with no more than a program has, if it needs any.
    [[nodiscard]] virtual Descriptor rules_for_copy(pid_t /*copy*/) const { return {}; }
    [[nodiscard]] virtual FilterNeeds filter_needs() const = 0;

    // Kills, in one step that no fork can outrun, everything that the run whose first process was `first` started.
    // It may take the residents along.
    virtual void kill_all(pid_t first) const = 0;
};

// Returns in a new process, which is process 1 of the new namespaces. The caller waits for it and exits.
std::unique_ptr<Enclosure> enclose_in_namespaces(const Settings& settings, Identity& identity);

// For Isolation::landlock and Isolation::none.
std::unique_ptr<Enclosure> enclose_in_folder(const Settings& settings, const Identity& identity);

// Tells one folder from another that later took its place.
std::string identify_share(const Share& share);

// For a limit on processes that the kernel counts over all of a user's, on the whole host.
uint64_t host_wide_allowance(uint64_t threads);

} // namespace sandbox
