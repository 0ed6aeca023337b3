#include "sandbox/supervisor/slot.hpp"

#include "sandbox/host_kernel.hpp"
#include "sandbox/supervisor/process_tree.hpp"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

namespace sandbox {
namespace {

struct ResourceLimit {
    __rlimit_resource resource;
    rlim_t value;
};

// The child shares the supervisor's memory until it executes the program, so all is made ready here beforehand.
struct Plan {
    Slot& slot;
    Role role;
    const Cgroup* cgroup;
    Streams streams;
    std::vector<ResourceLimit> limits;
    std::vector<char*> arguments;
    std::vector<char*> environment;
    // Filled in by a child that fails.
    const char* failed_step = nullptr;
    int error = 0;
};

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const auto& text : strings) {
        pointers.push_back(const_cast<char*>(text.c_str()));
    }
    pointers.push_back(nullptr);
    return pointers;
}

// Watching keeps the real limits. These hold if the supervisor is slow, and let the stack grow.
std::vector<ResourceLimit> resource_limits(const Slot& slot, const Limits& limits) {
    constexpr rlim_t most_open_files = 1024;
    // Each thread reserves a stack of this size too, and the kernel refuses one that is larger than its memory.
    const rlim_t stack = std::min<rlim_t>(limits.memory, host_memory().physical / 2);
    // The supervisor's two processes and its residents, with two threads each, may count against the same user.
    const uint64_t threads = limits.processes + 3 + 2 * most_residents;
    return {{RLIMIT_CPU, cpu_backstop(limits)},
            {RLIMIT_STACK, stack},
            {RLIMIT_FSIZE, limits.scratch},
            {RLIMIT_NPROC, slot.enclosure->process_allowance(threads)},
            {RLIMIT_NOFILE, most_open_files},
            {RLIMIT_SIGPENDING, most_open_files},
            // Unlike 0, the value 1 also keeps a core dump from a handler that the host pipes them to.
            {RLIMIT_CORE, 1}};
}

bool apply(const std::vector<ResourceLimit>& limits) {
    for (const auto& [resource, value] : limits) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
        // gVisor lets nobody set this one. It guards the host's kernel, which a program there never reaches.
        if (setrlimit(resource, &limit) < 0 && resource != RLIMIT_SIGPENDING) {
            return false;
        }
    }
    return true;
}

// Gives the step that failed.
const char* become_program(Plan& plan) {
    const auto [input, output, errors] = plan.streams;
    if (setpgid(0, 0) < 0 || dup2(input, STDIN_FILENO) < 0 || dup2(output, STDOUT_FILENO) < 0 ||
        dup2(errors, STDERR_FILENO) < 0) {
        return "connect the streams of";
    }
    if (plan.cgroup != nullptr && !plan.cgroup->join()) {
        return "join the cgroup of";
    }
    if (!plan.slot.enclosure->enter(plan.role)) {
        return "enter the sandbox of";
    }
    if (!apply(plan.limits)) {
        return "set the limits of";
    }
    if (!plan.slot.identity.assume()) {
        return "give up the privileges of";
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (plan.slot.filter && !plan.slot.filter->load(plan.role)) {
        return "load the seccomp filter of";
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execve(plan.arguments.front(), plan.arguments.data(), plan.environment.data());
    return "execute";
}

int child_main(void* argument) {
    auto& plan = *static_cast<Plan*>(argument);
    plan.failed_step = become_program(plan);
    plan.error = errno;
    _exit(127);
}

} // namespace

Slot::Slot(const Settings& settings) : isolation(settings.isolation), identity(Identity::choose()) {
    if (!settings.cgroup.empty()) {
        cgroup_parent =
            Descriptor(checked(open(settings.cgroup.c_str(), O_PATH | O_CLOEXEC), "open " + settings.cgroup));
        cgroup_name = "judge-run-" + std::to_string(random_number());
    }
    enclosure = isolation == Isolation::namespaces ? enclose_in_namespaces(settings, identity)
                                                   : enclose_in_folder(settings, identity);
    // From here on, a program of the same user cannot look into the supervisor.
    checked(prctl(PR_SET_DUMPABLE, 0), "protect the supervisor");
    auto needs = enclosure->filter_needs();
    interceptions.emplace(needs.guard_signals && isolation != Isolation::none);
    needs.signals_are_intercepted = interceptions->delivers_signals();
    own_children();

    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    child_signals = Descriptor(checked(signalfd(-1, &children, SFD_CLOEXEC | SFD_NONBLOCK), "watch child processes"));
    // Last, because it may confine the supervisor too.
    if (isolation != Isolation::none) {
        filter.emplace(needs);
    }
}

uint64_t cpu_backstop(const Limits& limits) {
    return static_cast<uint64_t>(limits.cpu.count() / 1000 + 2);
}

pid_t launch(Slot& slot, Role role, const Request& request, Streams streams, const Cgroup* cgroup) {
    const auto& command = role == Role::resident ? request.resident : request.command;
    if (slot.filter) {
        slot.filter->prepare(role);
    }
    auto environment = request.environment;
    environment.push_back("HOME=" + slot.enclosure->scratch_path());
    environment.push_back("TMPDIR=" + slot.enclosure->scratch_path());
    Plan plan{
        slot, role, cgroup, streams, resource_limits(slot, request.limits), c_strings(command), c_strings(environment)};

    alignas(16) static std::array<char, size_t{64} << 10> stack;
    const pid_t child = checked(clone(child_main, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &plan),
                                "start a process");
    if (plan.failed_step != nullptr) {
        waitpid(child, nullptr, 0);
        throw std::system_error(plan.error, std::generic_category(),
                                std::string("cannot ") + plan.failed_step + " " + command.at(0));
    }
    return child;
}

void drain_child_signals(const Slot& slot) {
    // Signals of one kind merge, so one read takes them all.
    signalfd_siginfo signal{};
    [[maybe_unused]] const ssize_t ignored = read(slot.child_signals.get(), &signal, sizeof signal);
}

} // namespace sandbox
