#include "tests/support/kernel.hpp"

#include <linux/landlock.h>
#include <stdexcept>
#include <sys/syscall.h>
#include <unistd.h>

namespace test {

bool kernel_offers_namespaces(const Launch& launch) {
    const auto asked = Process({"unshare", "-Urmpfniu", "--mount-proc", "true"}, launch).wait();
    // It ends with 1 when it is refused. Anything else means that the question was never put.
    if (asked.status > 1) {
        throw std::runtime_error("unshare ended with status " + std::to_string(asked.status) + ": " + asked.err);
    }
    return asked.status == 0;
}

bool kernel_offers_landlock() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) >= 1;
}

} // namespace test
