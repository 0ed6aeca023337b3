// Theory of operation
//
// The judge starts one supervisor for each job slot, with a socket as its standard input. The supervisor is small,
// static and single-threaded, because a child's peak memory starts at its parent's.
//
// What is costly is made once. With namespaces, the supervisor clones itself into new user, mount, PID, network, IPC
// and UTS namespaces, where it is process 1 and builds a read-only root; the first process only waits. With Landlock
// it makes a private folder and becomes the reaper of its descendants. In namespaces it also loads most of the seccomp
// filter on itself, so a system call that it comes to need has to be added in syscall_filter.cpp.
//
// For each run it provides an empty scratch folder and the shares, and starts a child that takes its limits, enters
// the root or the Landlock domain, gives up its user and capabilities, loads the seccomp filter and executes the
// program. The supervisor then drains the program's output and samples its process tree, until the first process
// ends or a limit is passed. It kills and reaps whatever is left before it answers, so nothing outlives a run.
//
// When the socket closes, because the judge ended in whatever way, it kills, cleans up and exits.

#include "sandbox/channel.hpp"
#include "sandbox/kernel_files.hpp"
#include "sandbox/shortage.hpp"
#include "sandbox/supervisor/run.hpp"

#include <csignal>
#include <sys/prctl.h>

namespace sandbox {
namespace {

void block_signals() {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    // Ignoring a signal is inherited, also by the programs, and an ignored SIGCHLD would lose their exit statuses.
    for (int number = 1; number < NSIG; ++number) {
        signal(number, SIG_DFL);
    }
}

void serve(const Settings& settings) {
    // If the host runs out of memory, the kernel should pick one of our programs.
    write_text("/proc/self/oom_score_adj", "1000");
    umask(022);
    checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up gaining privileges");
    Slot slot(settings);
    send_message(judge_socket, Topic::done);

    bool scratch_is_open = false;
    while (auto message = receive_message(judge_socket)) {
        if (message->topic == Topic::scratch) {
            slot.enclosure->renew_scratch(decode<uint64_t>(message->body));
            scratch_is_open = true;
            send_message(judge_socket, Topic::done, {}, {slot.enclosure->scratch()});
        } else if (message->topic == Topic::run) {
            const auto request = decode<Request>(message->body);
            if (!std::exchange(scratch_is_open, false)) {
                slot.enclosure->renew_scratch(request.limits.scratch);
            }
            auto& streams = message->descriptors;
            const auto outcome = run(slot, request, std::move(streams.at(0)), std::move(streams.at(1)));
            slot.enclosure->require_room(request, outcome);
            send_message(judge_socket, Topic::done, encode(outcome));
        }
    }
}

} // namespace
} // namespace sandbox

int main() {
    using namespace sandbox;
    block_signals();
    try {
        try {
            if (const auto first = receive_message(judge_socket)) {
                serve(decode<Settings>(first->body));
            }
            return 0;
        } catch (const std::exception& error) {
            send_message(judge_socket, is_shortage(error) ? Topic::shortage : Topic::failure, error.what());
        }
    } catch (...) { // NOLINT(bugprone-empty-catch): the judge has gone, so there is nobody to tell
    }
    return 1;
}
