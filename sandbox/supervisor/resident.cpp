#include "sandbox/supervisor/resident.hpp"

#include "sandbox/channel.hpp"
#include "sandbox/kernel_files.hpp"
#include "sandbox/resident/protocol.hpp"
#include "sandbox/supervisor/process_tree.hpp"

#include <algorithm>
#include <csignal>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace sandbox {
namespace {

struct SocketPair {
    Descriptor ours;
    Descriptor theirs;

    SocketPair() {
        std::array<int, 2> ends{};
        checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair");
        ours = Descriptor(ends[0]);
        theirs = Descriptor(ends[1]);
    }
};

// With any copy that has not begun its run.
void dismiss(Slot& slot, pid_t resident) {
    std::erase_if(slot.residents, [&](const Resident& each) { return each.id == resident; });
    for (auto left = run_processes(slot); !left.empty(); left = run_processes(slot)) {
        for (const pid_t process : left) {
            kill_child(process);
            waitpid(process, nullptr, __WALL);
        }
    }
}

// A fork inherits its resource limits, so those are part of it. They go in one by one, as the bytes of the whole struct
// include its padding, which may differ between equal requests.
std::string recipe_of(const Request& request) {
    const auto& [cpu, wall, memory, output, scratch, processes, errors_are_output] = request.limits;
    return encode(request.resident) + encode(request.environment) + encode(cpu_backstop(request.limits)) +
           encode(memory) + encode(scratch) + encode(processes);
}

// The one that was used last stands last.
Resident& find_or_start(Slot& slot, const Request& request) {
    auto recipe = recipe_of(request);
    auto& residents = slot.residents;
    if (const auto found = std::ranges::find(residents, recipe, &Resident::recipe); found != residents.end()) {
        std::rotate(found, found + 1, residents.end());
        return residents.back();
    }
    if (residents.size() == most_residents) {
        dismiss(slot, residents.front().id);
    }
    SocketPair sockets;
    const Descriptor null(checked(open("/dev/null", O_WRONLY | O_CLOEXEC), "open /dev/null"));
    const pid_t id = launch(slot, Role::resident, request, {sockets.theirs.get(), null.get(), null.get()}, nullptr);
    return residents.emplace_back(Resident{std::move(recipe), id, std::move(sockets.ours)});
}

// Nothing from a resident that has ended, has been stopped, or hangs.
std::optional<char> await_byte(const Slot& slot, pid_t resident, int socket) {
    constexpr int patience_ms = 30'000;
    std::array<pollfd, 2> events{{{socket, POLLIN, 0}, {slot.child_signals.get(), POLLIN, 0}}};
    while (true) {
        siginfo_t stopped{};
        waitid(P_PID, static_cast<id_t>(resident), &stopped, WSTOPPED | WNOHANG);
        if (stopped.si_pid != 0 || poll(events.data(), events.size(), patience_ms) <= 0) {
            return std::nullopt;
        }
        if (char answer = 0; events[0].revents != 0) {
            return read(socket, &answer, 1) == 1 ? std::optional(answer) : std::nullopt;
        }
        drain_child_signals(slot);
    }
}

// The copy may end at any moment after its answer, so the signal of that must stay for the run to see.
bool give_orders(Slot& slot, pid_t copy, int gate) {
    const auto rules = slot.enclosure->rules_for_copy(copy);
    const auto orders = "!" + std::string(slot.filter ? slot.filter->program_for_copy(copy) : "");
    char answer = 0;
    return send_with_descriptors(gate, orders, rules ? std::vector{rules.get()} : std::vector<int>()) > 0 &&
           read(gate, &answer, 1) == 1;
}

std::optional<pid_t> ask_for_copy(Slot& slot, const Resident& resident, const Request& request, Streams streams,
                                  const Cgroup* cgroup) {
    std::string words;
    for (const auto& word : request.command) {
        words.append(word).push_back('\0');
    }
    SocketPair gate;
    if (send_with_descriptors(resident.socket.get(), words,
                              {streams.input, streams.output, streams.errors, gate.theirs.get()}) <= 0) {
        return std::nullopt;
    }
    gate.theirs.close();
    const auto answer = await_byte(slot, resident.id, resident.socket.get());
    const auto copies = run_processes(slot);
    const bool takes_orders = answer == copy_awaits_orders;
    if (!answer || copies.size() != 1 || (!takes_orders && slot.isolation != Isolation::namespaces)) {
        // While the gate is still shut.
        dismiss(slot, resident.id);
        return std::nullopt;
    }
    if (cgroup != nullptr) {
        cgroup->add(copies.front());
    }
    return !takes_orders || give_orders(slot, copies.front(), gate.ours.get()) ? std::optional(copies.front())
                                                                               : std::nullopt;
}

} // namespace

std::optional<pid_t> fork_from_resident(Slot& slot, const Request& request, Streams streams, const Cgroup* cgroup) {
    auto& record = slot.resident_records[request.resident];
    if (request.resident.empty() || ++record.requests <= request.plain_starts) {
        return std::nullopt;
    }
    // One that has served may since have been killed, or have used up its processor time. It is then replaced.
    while (!record.is_unfit) {
        auto& resident = find_or_start(slot, request);
        const pid_t id = resident.id;
        const bool has_served = std::exchange(resident.has_served, true);
        if (const auto copy = ask_for_copy(slot, resident, request, streams, cgroup)) {
            return copy;
        }
        dismiss(slot, id);
        record.is_unfit = !has_served;
    }
    return std::nullopt;
}

std::vector<pid_t> run_processes(const Slot& slot) {
    auto children = own_children();
    std::erase_if(children, [&](pid_t id) { return std::ranges::count(slot.residents, id, &Resident::id) > 0; });
    return children;
}

} // namespace sandbox
