#include "sandbox/supervisor/syscall_filter.hpp"

#include "sandbox/host_kernel.hpp"
#include "sandbox/kernel_files.hpp"

#include <linux/seccomp.h>
#include <memory>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

namespace sandbox {
namespace {

constexpr std::string_view always_allowed =
    // Descriptors
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close close_range dup dup2 dup3 "
    "pipe pipe2 sendfile splice tee copy_file_range ftruncate fadvise64 poll ppoll select pselect6 epoll_create "
    "epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2 signalfd signalfd4 timerfd_create "
    "timerfd_settime timerfd_gettime "
    // Files
    "creat stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 getdents getdents64 getcwd "
    "chdir fchdir readlink readlinkat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat "
    "symlink symlinkat umask "
    // Memory
    "brk mmap munmap mremap mprotect madvise mincore msync membarrier pkey_alloc pkey_free pkey_mprotect "
    // Processes
    "fork vfork execve execveat exit exit_group wait4 waitid getpid getppid gettid getuid geteuid getgid getegid "
    "getresuid getresgid getgroups getpgrp getpgid getsid capget set_tid_address set_robust_list rseq arch_prctl "
    "futex futex_waitv sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_min "
    "sched_get_priority_max getcpu getpriority getrlimit setrlimit getrusage times uname sysinfo getrandom "
    // Signals and time
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack pause alarm "
    "getitimer setitimer timer_create timer_settime timer_gettime timer_getoverrun timer_delete nanosleep "
    "clock_nanosleep clock_gettime clock_getres gettimeofday time restart_syscall "
    // Connected pairs of sockets
    "sendto recvfrom sendmsg recvmsg shutdown getsockopt getsockname getpeername";

// These succeed without doing anything. Landlock does not cover modes and times, locks on shared files would reach
// other runs, and there is nothing worth the host's disk a flush.
constexpr std::string_view pretended = "chmod fchmodat utime utimes futimesat flock fsync fdatasync";
// make starts each command with posix_spawn, which first sets the ids that the process already has.
constexpr std::string_view pretended_but_for_the_supervisor = "fchmod utimensat setresgid setresuid";

constexpr std::string_view forbidden = "socket connect bind ptrace setpriority sched_setscheduler sched_setaffinity";

// Stands in the filter for the id of the run's first process, which only the child knows.
constexpr uint32_t own_id_placeholder = 0x3ABCDEF1;
constexpr uint32_t own_group_placeholder = -own_id_placeholder;

scmp_arg_cmp equals(unsigned argument, uint64_t value) {
    return {argument, SCMP_CMP_EQ, value, 0};
}

scmp_arg_cmp masked(unsigned argument, uint64_t mask, uint64_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

class Rules {
public:
    Rules(uint32_t otherwise, uint32_t other_architecture) : context_(seccomp_init(otherwise), seccomp_release) {
        constexpr uint32_t binary_tree = 2;
        if (!context_ || seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, other_architecture) < 0) {
            throw std::runtime_error("cannot use seccomp");
        }
        seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, binary_tree);
    }

    void add(uint32_t action, std::string_view names, const std::vector<scmp_arg_cmp>& conditions = {}) {
        for (const auto name : words_of(names)) {
            // A negative number stands for a call that this architecture or this libseccomp lacks.
            const int number = seccomp_syscall_resolve_name(std::string(name).c_str());
            const auto count = static_cast<unsigned>(conditions.size());
            if (number >= 0 && seccomp_rule_add_array(context_.get(), action, number, count, conditions.data()) < 0) {
                throw std::runtime_error("cannot add a seccomp rule for " + std::string(name));
            }
        }
    }

    void add_for_each(uint32_t action, std::string_view name, unsigned argument, const std::vector<uint32_t>& values) {
        for (const uint32_t value : values) {
            add(action, name, {masked(argument, UINT32_MAX, value)});
        }
    }

    std::vector<sock_filter> compile() {
        const Descriptor file(checked(memfd_create("filter", MFD_CLOEXEC), "compile a seccomp filter"));
        if (seccomp_export_bpf(context_.get(), file.get()) < 0) {
            throw std::runtime_error("cannot compile a seccomp filter");
        }
        const auto size = static_cast<size_t>(lseek(file.get(), 0, SEEK_END));
        std::vector<sock_filter> program(size / sizeof(sock_filter));
        checked(pread(file.get(), program.data(), size, 0), "compile a seccomp filter");
        return program;
    }

private:
    std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

void allow_with_harmless_arguments(Rules& rules) {
    constexpr uint64_t new_namespaces =
        CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;
    rules.add(SCMP_ACT_ALLOW, "clone", {masked(0, new_namespaces, 0)});
    rules.add(SCMP_ACT_ALLOW, "prlimit64", {equals(0, 0)});
    // A datagram socket could send to any address, even as one of a pair.
    for (const int type : {SOCK_STREAM, SOCK_SEQPACKET}) {
        rules.add(SCMP_ACT_ALLOW, "socketpair", {equals(0, AF_UNIX), masked(1, 0xF, type)});
    }
    rules.add_for_each(SCMP_ACT_ALLOW, "ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX});
    rules.add_for_each(SCMP_ACT_ALLOW, "fcntl", 1,
                       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ});
    rules.add_for_each(SCMP_ACT_ERRNO(0), "fcntl", 1, {F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW});
    rules.add_for_each(SCMP_ACT_ALLOW, "prctl", 0, {PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE, PR_CAPBSET_READ});
}

void allow_what_the_enclosure_covers(Rules& rules, FilterNeeds needs) {
    rules.add(needs.one_process_group ? SCMP_ACT_ERRNO(EPERM) : SCMP_ACT_ALLOW, "setsid setpgid");
    if (needs.guard_signals) {
        rules.add_for_each(SCMP_ACT_ALLOW, "kill", 0, {0, own_id_placeholder, own_group_placeholder});
        rules.add_for_each(SCMP_ACT_ALLOW, "tgkill", 0, {own_id_placeholder});
    } else {
        rules.add(SCMP_ACT_ALLOW, "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo");
    }
    if (!needs.guard_truncation) {
        rules.add(SCMP_ACT_ALLOW, "open openat truncate");
        return;
    }
    for (const auto& [name, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
        // Landlock checks neither reading nor writing for the access mode 3, which has both bits.
        for (const uint64_t allowed : {O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC}) {
            rules.add(SCMP_ACT_ALLOW, name, {masked(flags, O_ACCMODE | O_TRUNC, allowed)});
        }
    }
}

// What a supervisor in namespaces needs beyond what programs may do. One list both grants it and takes it back.
void add_calls_of_the_supervisor(Rules& rules, uint32_t action) {
    rules.add(action, "mount mount_setattr umount2 chroot setgroups setfsgid setfsuid capset seccomp kcmp");
    rules.add_for_each(action, "ioctl", 1, {SECCOMP_IOCTL_NOTIF_RECV, SECCOMP_IOCTL_NOTIF_SEND});
    rules.add_for_each(action, "prctl", 0, {PR_SET_PDEATHSIG});
}

long load_filter(std::vector<sock_filter>& program, unsigned long flags) {
    const sock_fprog filter{static_cast<unsigned short>(program.size()), program.data()};
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter);
}

} // namespace

SyscallFilter::SyscallFilter(FilterNeeds needs) {
    Rules rules(SCMP_ACT_ERRNO(ENOSYS), SCMP_ACT_ERRNO(ENOSYS));
    rules.add(SCMP_ACT_ALLOW, always_allowed);
    rules.add(SCMP_ACT_ERRNO(0), pretended);
    rules.add(SCMP_ACT_ERRNO(EPERM), forbidden);
    rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr");
    allow_with_harmless_arguments(rules);
    allow_what_the_enclosure_covers(rules, needs);
    if (needs.is_inherited) {
        add_calls_of_the_supervisor(rules, SCMP_ACT_ALLOW);
        rules.add(SCMP_ACT_ALLOW, pretended_but_for_the_supervisor);
        auto inherited = rules.compile();
        rules = Rules(SCMP_ACT_ALLOW, SCMP_ACT_ERRNO(ENOSYS));
        add_calls_of_the_supervisor(rules, SCMP_ACT_ERRNO(ENOSYS));
        rules.add(SCMP_ACT_ERRNO(0), pretended_but_for_the_supervisor);
        program_ = rules.compile();
        checked(load_filter(inherited, 0), "load the seccomp filter");
        return;
    }
    rules.add(SCMP_ACT_ERRNO(0), pretended_but_for_the_supervisor);
    program_ = rules.compile();
    for (size_t i = 0; i < program_.size(); ++i) {
        if (program_[i].k == own_id_placeholder) {
            uses_of_own_id_.push_back(i);
        } else if (program_[i].k == own_group_placeholder) {
            uses_of_own_group_.push_back(i);
        }
    }
}

bool SyscallFilter::load() {
    const auto own_id = static_cast<uint32_t>(getpid());
    for (const size_t i : uses_of_own_id_) {
        program_[i].k = own_id;
    }
    for (const size_t i : uses_of_own_group_) {
        program_[i].k = -own_id;
    }
    return load_filter(program_, 0) == 0;
}

HugeAllocations::HugeAllocations() {
    const scmp_arg_cmp too_large{1, SCMP_CMP_GT, host_memory().with_swap, 0};
    try {
        Rules rules(SCMP_ACT_ALLOW, SCMP_ACT_ALLOW);
        rules.add(SCMP_ACT_NOTIFY, "mmap", {too_large, masked(2, PROT_WRITE, PROT_WRITE), masked(3, MAP_NORESERVE, 0)});
        auto program = rules.compile();
        listener_ = Descriptor(static_cast<int>(load_filter(program, SECCOMP_FILTER_FLAG_NEW_LISTENER)));
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): the kernel still refuses them, silently
    }
}

void HugeAllocations::refuse() const {
    seccomp_notif request{};
    if (ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &request) == 0) {
        seccomp_notif_resp response{.id = request.id, .error = -ENOMEM};
        ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
    }
}

} // namespace sandbox
