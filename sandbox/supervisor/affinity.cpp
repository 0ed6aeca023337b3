#include "sandbox/supervisor/affinity.hpp"

#include "sandbox/kernel_files.hpp"
#include "sandbox/listing.hpp"
#include "sandbox/supervisor/process_tree.hpp"
#include "sandbox/supervisor/resident.hpp"

#include <sched.h>

namespace sandbox {

void keep_run_on(const Slot& slot, unsigned processor) {
    std::vector<pid_t> threads;
    for (const pid_t process : ProcessTree(slot.identity, UINT64_MAX).sample(run_processes(slot)).processes) {
        const auto folder = "/proc/" + std::to_string(process) + "/task";
        for (const auto& name : names_in(Descriptor(open(folder.c_str(), O_RDONLY | O_CLOEXEC)).get())) {
            threads.push_back(static_cast<pid_t>(leading_number(name)));
        }
    }
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(processor, &only);
    // Root in a container may not move another user's threads. The programs gain nothing by this: signals go by the
    // real and the saved id, which stay.
    const uid_t own = geteuid();
    if (seteuid(slot.identity.user) == 0) {
        for (const pid_t thread : threads) {
            sched_setaffinity(thread, sizeof only, &only);
        }
        checked(seteuid(own), "become the supervisor's user again");
    }
}

} // namespace sandbox
