#include "sandbox/supervisor/interceptions.hpp"

#include "sandbox/host_kernel.hpp"
#include "sandbox/kernel_files.hpp"
#include "sandbox/supervisor/seccomp_rules.hpp"

#include <csignal>
#include <sys/ioctl.h>
#include <sys/mman.h>

namespace sandbox {
namespace {

// Gives an errno, or 0. The descriptor stays with its process, though the id may pass to another at any moment.
int deliver(pid_t target, int signal, pid_t group) {
    const Descriptor process(static_cast<int>(syscall(SYS_pidfd_open, target, 0)));
    if (!process) {
        return errno;
    }
    if (getpgid(target) != group) {
        return EPERM;
    }
    return syscall(SYS_pidfd_send_signal, process.get(), signal, nullptr, 0) == 0 ? 0 : errno;
}

pid_t process_of(uint32_t thread) {
    return static_cast<pid_t>(number_after(read_text("/proc/" + std::to_string(thread) + "/status"), "Tgid:"));
}

} // namespace

Interceptions::Interceptions(bool wants_signals) : wants_signals_(wants_signals) {
    const scmp_arg_cmp too_large{1, SCMP_CMP_GT, host_memory().with_swap, 0};
    try {
        SeccompRules rules(SCMP_ACT_ALLOW, SCMP_ACT_ALLOW);
        rules.add(SCMP_ACT_NOTIFY, "mmap", {too_large, masked(2, PROT_WRITE, PROT_WRITE), masked(3, MAP_NORESERVE, 0)});
        if (wants_signals) {
            rules.add(SCMP_ACT_NOTIFY, "kill", {is_not_negative(0)});
        }
        auto program = rules.compile();
        listener_ = Descriptor(static_cast<int>(load_filter(program, SECCOMP_FILTER_FLAG_NEW_LISTENER)));
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): both are then refused without our help
    }
}

bool Interceptions::answer(pid_t group) const {
    seccomp_notif request{};
    if (ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &request) < 0) {
        return false;
    }
    const bool is_allocation = request.data.nr != SYS_kill;
    const auto target = static_cast<pid_t>(request.data.args[0]);
    seccomp_notif_resp response{.id = request.id};
    if (is_allocation) {
        response.error = -ENOMEM;
    } else if (target == 0 || target == process_of(request.pid)) {
        // The caller's own signal would interrupt its wait for this answer.
        response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    } else {
        response.error = -deliver(target, static_cast<int>(request.data.args[1]), group);
    }
    ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
    return is_allocation;
}

void kill_child(pid_t child) {
    sigqueue(child, SIGKILL, {});
}

} // namespace sandbox
