#include "sandbox/resident/await_run.hpp"

#include "sandbox/kernel_files.hpp"
#include "sandbox/resident/open_files.hpp"
#include "sandbox/resident/protocol.hpp"
#include "sandbox/resident/threads.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace sandbox {
namespace {

constexpr int supervisor_socket = STDIN_FILENO;
constexpr unsigned trial_seconds = 20;

struct Packet {
    // 0 once the other side has gone.
    size_t size = 0;
    std::array<int, 4> descriptors{-1, -1, -1, -1};
};

Packet receive_packet(int socket, void* buffer, size_t room) {
    Packet packet;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof packet.descriptors)> control{};
    iovec part{buffer, room};
    msghdr message{.msg_iov = &part, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    const ssize_t size = recvmsg(socket, &message, 0);
    if (size <= 0 || (message.msg_flags & (MSG_TRUNC | MSG_CTRUNC)) != 0) {
        return packet;
    }
    packet.size = static_cast<size_t>(size);
    if (const cmsghdr* rights = CMSG_FIRSTHDR(&message)) {
        std::memcpy(packet.descriptors.data(), CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
    }
    return packet;
}

// V8 asks that its heap be left out of forks.
void pass_on_all_memory() {
    const auto maps = "\n" + read_text("/proc/self/maps");
    for (size_t line = 0; (line = maps.find('\n', line) + 1) < maps.size();) {
        uintptr_t start = 0;
        uintptr_t end = 0;
        const char* dash = std::from_chars(&maps[line], &maps.back(), start, 16).ptr;
        std::from_chars(dash + 1, &maps.back(), end, 16);
        syscall(SYS_madvise, start, end - start, MADV_DOFORK);
    }
}

bool obey_orders(int gate) {
    // The leading byte is put where it leaves the filter aligned.
    static std::array<sock_filter, BPF_MAXINSNS + 1> program;
    const auto orders =
        receive_packet(gate, reinterpret_cast<char*>(&program[1]) - 1, BPF_MAXINSNS * sizeof(sock_filter) + 1);
    const Descriptor rules(orders.descriptors[0]);
    const sock_fprog filter{static_cast<unsigned short>(orders.size / sizeof(sock_filter)), &program[1]};
    return orders.size > 0 && setpgid(0, 0) == 0 &&
           (!rules || syscall(SYS_landlock_restrict_self, rules.get(), 0) == 0) &&
           (filter.len == 0 ||
            (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &filter) == 0));
}

// A stopped thread may hold the allocator's lock, so nothing is allocated until a copy has revived them all.
class Original {
public:
    Original() : home_(checked_home()) {
        threads_.await_sleep();
        files_.note();
        pass_on_all_memory();
        threads_.stop();
    }

    // True in the trial's copy.
    bool hold_trial() {
        if (threads_.are_none()) {
            return false;
        }
        const pid_t copy = threads_.fork(0);
        if (copy == 0) {
            alarm(trial_seconds);
            require(files_.renew() && threads_.revive());
            return true;
        }
        int status = -1;
        require(copy > 0 && waitpid(copy, &status, 0) == copy && status == 0);
        return false;
    }

    std::string_view serve() {
        static std::array<char, size_t{256} << 10> command;
        while (true) {
            const auto packet = receive_packet(supervisor_socket, command.data(), command.size());
            const pid_t copy = packet.size > 0 ? threads_.fork(CLONE_PARENT) : -1;
            require(copy >= 0);
            if (copy == 0) {
                become_run(packet);
                return {command.data(), packet.size};
            }
            std::ranges::for_each(packet.descriptors, close);
            require(write(supervisor_socket, &copy_awaits_orders, 1) == 1);
        }
    }

private:
    static std::string checked_home() {
        const char* home = std::getenv("HOME");
        require(home != nullptr && chdir("/") == 0);
        return home;
    }

    static void require(bool condition) {
        if (!condition) {
            _exit(1);
        }
    }

    void become_run(const Packet& packet) {
        const auto [input, output, errors, gate_number] = packet.descriptors;
        const Descriptor gate(gate_number);
        require(obey_orders(gate.get()) && dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
                dup2(errors, STDERR_FILENO) >= 0);
        for (const int stream : {input, output, errors}) {
            close(stream);
        }
        require(chdir(home_.c_str()) == 0 && files_.renew() && threads_.revive() && write(gate.get(), "", 1) == 1);
    }

    std::string home_;
    OpenFiles files_;
    OtherThreads threads_;
};

} // namespace

std::string_view await_run() {
    try {
        // Revived threads still use it when this returns.
        auto& original = *new Original();
        return original.hold_trial() ? std::string_view() : original.serve();
    } catch (const std::exception& error) {
        // For somebody who starts a new resident by hand.
        fprintf(stderr, "%s\n", error.what());
        _exit(1);
    }
}

} // namespace sandbox
