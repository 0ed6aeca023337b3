#pragma once

#include "sandbox/kernel_files.hpp"

#include <algorithm>
#include <cstdint>
#include <linux/landlock.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

// What the judge and its supervisor both ask the kernel about the host.
namespace sandbox {

struct HostMemory {
    uint64_t physical = 0;
    // By default the kernel refuses any one allocation that is larger.
    uint64_t with_swap = 0;
};

inline HostMemory host_memory() {
    struct sysinfo host{};
    sysinfo(&host);
    return {uint64_t{host.totalram} * host.mem_unit, (uint64_t{host.totalram} + host.totalswap) * host.mem_unit};
}

// Such a kernel counts the surroundings of each page that a program touches, and says nothing of what the pages are.
inline bool is_like_gvisor() {
    static const auto status = read_text("/proc/self/status");
    static const bool is_like =
        status.find("VmRSS:") != std::string::npos && status.find("RssAnon:") == std::string::npos;
    return is_like;
}

inline uint64_t random_number() {
    uint64_t number = 0;
    checked(getrandom(&number, sizeof number, 0), "get a random number");
    return number;
}

constexpr int landlock_abi_with_truncation = 3;
constexpr int landlock_abi_with_signal_scope = 6;

// 0 where the kernel has no Landlock.
inline int landlock_abi() {
    return static_cast<int>(
        std::max(0L, syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION)));
}

} // namespace sandbox
