#include "sandbox/resident/threads.hpp"

#include "sandbox/kernel_files.hpp"
#include "sandbox/listing.hpp"

#include <algorithm>
#include <atomic>
#include <climits>
#include <csignal>
#include <dlfcn.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <ucontext.h>

namespace sandbox {
namespace {

// The C library keeps this one for itself, and so lets no thread block it.
constexpr int stop_signal = 33;
constexpr size_t most_threads = 64;
constexpr useconds_t pause_between_looks = 1000;
constexpr int most_looks = 5000;

// The two words through which the C library knows a thread. They may be one and the same.
struct Registration {
    pid_t* id = nullptr;
    // The kernel clears it when the thread ends, which is what joining waits for.
    int* life = nullptr;
};

struct Stopped {
    Registration registration;
    void* storage = nullptr;
    ucontext_t context{};
    // Used only until the thread is back on its own.
    alignas(16) std::array<char, 2048> stack;
};

// The kernel's struct, whose layout differs between processors. It is only passed back.
using KernelAction = std::array<uint64_t, 8>;

// A signal handler can reach nothing else.
struct {
    size_t id_offset = 0;
    Registration own;
    uint64_t own_mask = 0;
    KernelAction earlier_action{};
    std::array<Stopped, most_threads> stopped;
    std::atomic<size_t> arrived = 0;
    std::atomic<int> are_revived = 0;
} shared;

Registration own_registration() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): in glibc, a pthread_t is the address of the thread's record
    Registration own{reinterpret_cast<pid_t*>(pthread_self() + shared.id_offset)};
    if (prctl(PR_GET_TID_ADDRESS, &own.life) < 0 || own.life == nullptr || *own.id != gettid()) {
        _exit(1);
    }
    return own;
}

void on_stop_signal(int /*signal*/) {
    const int own_errno = errno;
    auto& self = shared.stopped[shared.arrived++];
    self.registration = own_registration();
    self.storage = __builtin_thread_pointer();
    getcontext(&self.context);
    if (shared.are_revived == 0) {
        // Without this, the kernel would tell a thread that joins this one that it is over.
        syscall(SYS_set_tid_address, nullptr);
        syscall(SYS_exit, 0);
    }
    errno = own_errno;
}

int resume(void* argument) {
    while (shared.are_revived == 0) {
        syscall(SYS_futex, &shared.are_revived, FUTEX_WAIT_PRIVATE, 0, nullptr);
    }
    return setcontext(&static_cast<Stopped*>(argument)->context);
}

long set_action(int signal, const KernelAction* action, KernelAction* earlier) {
    return syscall(SYS_rt_sigaction, signal, action, earlier, sizeof(uint64_t));
}

// The C library refuses that signal, so it fills in the kernel's struct for another one.
void handle_stop_signal() {
    struct sigaction wanted{};
    struct sigaction earlier{};
    wanted.sa_handler = on_stop_signal;
    wanted.sa_flags = SA_RESTART;
    sigfillset(&wanted.sa_mask);
    KernelAction action{};
    checked(sigaction(SIGRTMAX, &wanted, &earlier), "handle a signal");
    checked(set_action(SIGRTMAX, nullptr, &action), "handle a signal");
    checked(sigaction(SIGRTMAX, &earlier, nullptr), "handle a signal");
    checked(set_action(stop_signal, &action, &shared.earlier_action), "handle a signal");
}

std::vector<pid_t> other_threads() {
    const Descriptor folder(checked(open("/proc/self/task", O_RDONLY | O_CLOEXEC), "list the threads"));
    std::vector<pid_t> ids;
    for (const auto& name : names_in(folder.get())) {
        ids.push_back(static_cast<pid_t>(leading_number(name)));
    }
    std::erase(ids, gettid());
    return ids;
}

// The letter and the count of proc(5), read without allocating.
struct ThreadStatus {
    char state = 'X';
    uint64_t threads = 0;
};

ThreadStatus status_of(pid_t thread) {
    std::array<char, 4096> text{};
    snprintf(text.data(), text.size(), "/proc/self/task/%d/status", thread);
    const Descriptor file(open(text.data(), O_RDONLY | O_CLOEXEC));
    const std::string_view status(text.data(), std::max<ssize_t>(0, read(file.get(), text.data(), text.size())));
    constexpr std::string_view label = "\nState:\t";
    const size_t at = status.find(label);
    return at == std::string_view::npos ? ThreadStatus()
                                        : ThreadStatus{status[at + label.size()], number_after(status, "Threads:")};
}

template <typename Condition>
bool comes_true(const Condition& condition) {
    for (int looks = 0; looks < most_looks; ++looks) {
        if (condition()) {
            return true;
        }
        usleep(pause_between_looks);
    }
    return false;
}

} // namespace

OtherThreads::OtherThreads() {
    // What glibc tells debuggers of the field that holds a thread's id: its bits, its count and its offset.
    const auto* field = static_cast<const uint32_t*>(dlsym(RTLD_DEFAULT, "_thread_db_pthread_tid"));
    if (field == nullptr) {
        throw std::runtime_error("cannot copy threads under this C library");
    }
    shared.id_offset = field[2];
    shared.own = own_registration();
}

void OtherThreads::await_sleep() const {
    comes_true(
        [] { return std::ranges::all_of(other_threads(), [](pid_t id) { return status_of(id).state == 'S'; }); });
}

void OtherThreads::stop() {
    const uint64_t all = ~uint64_t{0};
    checked(syscall(SYS_rt_sigprocmask, SIG_SETMASK, &all, &shared.own_mask, sizeof all), "block signals");
    // Freeing it would take a lock that a stopped thread may have.
    static const auto ids = other_threads();
    count_ = ids.size();
    if (count_ > most_threads) {
        throw std::runtime_error("cannot copy so many threads");
    }
    handle_stop_signal();
    for (const pid_t id : ids) {
        tgkill(getpid(), id, stop_signal);
    }
    // The first thread of a process stays listed after it has ended.
    const bool is_first = gettid() == getpid();
    const auto is_alone = [&] {
        return status_of(gettid()).threads == (is_first ? 1 : 2) && (is_first || status_of(getpid()).state == 'Z');
    };
    // Any other count means that a thread began or ended meanwhile.
    if (!comes_true(is_alone) || shared.arrived != count_ ||
        set_action(stop_signal, &shared.earlier_action, nullptr) < 0) {
        _exit(1);
    }
}

pid_t OtherThreads::fork(int flags) const {
    const auto copy = static_cast<pid_t>(syscall(SYS_clone, flags | SIGCHLD, 0, 0, 0, 0));
    if (copy == 0) {
        *shared.own.id = static_cast<pid_t>(syscall(SYS_set_tid_address, shared.own.life));
    }
    return copy;
}

bool OtherThreads::revive() const {
    constexpr int as_thread = CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD | CLONE_SYSVSEM |
                              CLONE_SETTLS | CLONE_PARENT_SETTID | CLONE_CHILD_CLEARTID;
    for (size_t i = 0; i < count_; ++i) {
        auto& thread = shared.stopped[i];
        if (clone(resume, thread.stack.data() + thread.stack.size(), as_thread, &thread, thread.registration.id,
                  thread.storage, thread.registration.life) < 0) {
            return false;
        }
    }
    // Only now does each know the others by their new ids.
    shared.are_revived = 1;
    syscall(SYS_futex, &shared.are_revived, FUTEX_WAKE_PRIVATE, INT_MAX);
    return syscall(SYS_rt_sigprocmask, SIG_SETMASK, &shared.own_mask, nullptr, sizeof shared.own_mask) == 0;
}

} // namespace sandbox
