#pragma once

#include "sandbox/supervisor/slot.hpp"

// The supervisor's side of sandbox/resident/protocol.hpp.
namespace sandbox {

// Nothing where no resident can serve the request; it then has to be launched.
std::optional<pid_t> fork_from_resident(Slot& slot, const Request& request, Streams streams, const Cgroup* cgroup);

// The supervisor's children that are not residents.
std::vector<pid_t> run_processes(const Slot& slot);

} // namespace sandbox
