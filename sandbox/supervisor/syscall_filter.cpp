#include "sandbox/supervisor/syscall_filter.hpp"

#include "sandbox/supervisor/seccomp_rules.hpp"

#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>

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

constexpr std::string_view forbidden = "socket connect bind ptrace setpriority";
constexpr std::string_view forbidden_but_to_the_supervisor = "sched_setaffinity";

// Stands in the filter for the id of the run's first process, which only the child knows.
constexpr uint32_t own_id_placeholder = 0x3ABCDEF1;
constexpr uint32_t own_group_placeholder = -own_id_placeholder;

void allow_with_harmless_arguments(SeccompRules& rules) {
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
    // Some runtimes ask for the policy that their threads already have, and complain among the program's output.
    rules.add(SCMP_ACT_ERRNO(0), "sched_setscheduler", {equals(1, SCHED_OTHER)});
    rules.add(SCMP_ACT_ERRNO(EPERM), "sched_setscheduler", {{1, SCMP_CMP_NE, SCHED_OTHER, 0}});
    rules.add_for_each(SCMP_ACT_ERRNO(0), "fcntl", 1, {F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW});
    rules.add_for_each(SCMP_ACT_ALLOW, "prctl", 0,
                       {PR_SET_NAME, PR_GET_NAME, PR_GET_DUMPABLE, PR_CAPBSET_READ, PR_GET_TID_ADDRESS});
}

void allow_what_the_enclosure_covers(SeccompRules& rules, FilterNeeds needs) {
    rules.add(needs.one_process_group ? SCMP_ACT_ERRNO(EPERM) : SCMP_ACT_ALLOW, "setsid setpgid");
    if (needs.guard_signals) {
        if (needs.signals_are_intercepted) {
            rules.add(SCMP_ACT_ALLOW, "kill", {is_not_negative(0)});
        } else {
            rules.add_for_each(SCMP_ACT_ALLOW, "kill", 0, {0, own_id_placeholder});
        }
        rules.add_for_each(SCMP_ACT_ALLOW, "kill", 0, {own_group_placeholder});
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
void add_calls_of_the_supervisor(SeccompRules& rules, uint32_t action) {
    rules.add(action, "mount mount_setattr umount2 chroot setgroups setfsgid setfsuid capset seccomp kcmp");
    rules.add_for_each(action, "ioctl", 1, {SECCOMP_IOCTL_NOTIF_RECV, SECCOMP_IOCTL_NOTIF_SEND});
    rules.add_for_each(action, "prctl", 0, {PR_SET_PDEATHSIG});
}

SeccompRules rules_for(FilterNeeds needs) {
    SeccompRules rules(SCMP_ACT_ERRNO(ENOSYS), SCMP_ACT_ERRNO(ENOSYS));
    rules.add(SCMP_ACT_ALLOW, always_allowed);
    rules.add(SCMP_ACT_ERRNO(0), pretended);
    rules.add(SCMP_ACT_ERRNO(EPERM), forbidden);
    rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr");
    rules.add(needs.is_inherited ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(0), pretended_but_for_the_supervisor);
    rules.add(needs.is_inherited ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(EPERM), forbidden_but_to_the_supervisor);
    allow_with_harmless_arguments(rules);
    allow_what_the_enclosure_covers(rules, needs);
    return rules;
}

// A resident's copies still have to make their own process group, and to confine themselves.
std::vector<sock_filter> program_for_residents(FilterNeeds needs) {
    auto rules = rules_for({.guard_truncation = needs.guard_truncation});
    rules.add(SCMP_ACT_ALLOW, "landlock_restrict_self seccomp");
    rules.add_for_each(SCMP_ACT_ALLOW, "prctl", 0, {PR_SET_PDEATHSIG});
    return rules.compile();
}

} // namespace

SyscallFilter::SyscallFilter(FilterNeeds needs) : needs_(needs) {
    auto rules = rules_for(needs);
    if (needs.is_inherited) {
        add_calls_of_the_supervisor(rules, SCMP_ACT_ALLOW);
        auto inherited = rules.compile();
        rules = SeccompRules(SCMP_ACT_ALLOW, SCMP_ACT_ERRNO(ENOSYS));
        add_calls_of_the_supervisor(rules, SCMP_ACT_ERRNO(ENOSYS));
        rules.add(SCMP_ACT_ERRNO(0), pretended_but_for_the_supervisor);
        rules.add(SCMP_ACT_ERRNO(EPERM), forbidden_but_to_the_supervisor);
        program_ = rules.compile();
        checked(load_filter(inherited, 0), "load the seccomp filter");
        return;
    }
    program_ = rules.compile();
    for (size_t i = 0; i < program_.size(); ++i) {
        if (program_[i].k == own_id_placeholder) {
            uses_of_own_id_.push_back(i);
        } else if (program_[i].k == own_group_placeholder) {
            uses_of_own_group_.push_back(i);
        }
    }
}

std::vector<sock_filter>& SyscallFilter::program_for(pid_t first) {
    for (const size_t i : uses_of_own_id_) {
        program_[i].k = static_cast<uint32_t>(first);
    }
    for (const size_t i : uses_of_own_group_) {
        program_[i].k = -static_cast<uint32_t>(first);
    }
    return program_;
}

void SyscallFilter::prepare(Role role) {
    if (role == Role::resident && !needs_.is_inherited && resident_program_.empty()) {
        resident_program_ = program_for_residents(needs_);
    }
}

bool SyscallFilter::load(Role role) {
    return load_filter(role == Role::resident && !needs_.is_inherited ? resident_program_ : program_for(getpid()), 0) ==
           0;
}

std::string_view SyscallFilter::program_for_copy(pid_t copy) {
    if (needs_.is_inherited) {
        return {};
    }
    return {reinterpret_cast<const char*>(program_for(copy).data()), program_.size() * sizeof(sock_filter)};
}

} // namespace sandbox
