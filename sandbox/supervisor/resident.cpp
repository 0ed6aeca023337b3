#include "sandbox/supervisor/resident.hpp"

#include "sandbox/channel.hpp"
#include "sandbox/kernel_files.hpp"
#include "sandbox/supervisor/process_tree.hpp"

#include <algorithm>
#include <csignal>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace sandbox {
namespace {

void dismiss_all(Slot& slot) {
    slot.enclosure->kill_all(0);
    while (waitpid(-1, nullptr, __WALL) > 0) {
    }
    slot.residents.clear();
}

// A fork inherits its resource limits, so those are part of it. They go in one by one, as the bytes of the whole struct
// include its padding, which may differ between equal requests.
std::string recipe_of(const Request& request) {
    const auto& [cpu, wall, memory, output, scratch, processes, errors_are_output] = request.limits;
    return encode(request.resident) + encode(request.environment) + encode(cpu) + encode(wall) + encode(memory) +
           encode(scratch) + encode(processes);
}

Resident& find_or_start(Slot& slot, const Request& request) {
    auto recipe = recipe_of(request);
    if (const auto found = std::ranges::find(slot.residents, recipe, &Resident::recipe);
        found != slot.residents.end()) {
        return *found;
    }
    if (slot.residents.size() == most_residents) {
        dismiss_all(slot);
    }
    std::array<int, 2> ends{};
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair");
    Descriptor ours(ends[0]);
    const Descriptor theirs(ends[1]);
    const Descriptor null(checked(open("/dev/null", O_WRONLY | O_CLOEXEC), "open /dev/null"));
    const pid_t id = launch(slot, request.resident, request, {theirs.get(), null.get(), null.get()}, nullptr);
    return slot.residents.emplace_back(Resident{std::move(recipe), id, std::move(ours)});
}

bool await_answer(const Slot& slot, const Resident& resident) {
    constexpr int patience_ms = 10'000;
    std::array<pollfd, 2> events{{{resident.socket.get(), POLLIN, 0}, {slot.child_signals.get(), POLLIN, 0}}};
    while (true) {
        siginfo_t stopped{};
        waitid(P_PID, static_cast<id_t>(resident.id), &stopped, WSTOPPED | WNOHANG);
        if (stopped.si_pid != 0 || poll(events.data(), events.size(), patience_ms) <= 0) {
            return false;
        }
        if (char answer = 0; events[0].revents != 0) {
            return read(resident.socket.get(), &answer, 1) == 1;
        }
        drain_child_signals(slot);
    }
}

} // namespace

std::optional<pid_t> fork_from_resident(Slot& slot, const Request& request, Streams streams, const Cgroup* cgroup) {
    // Landlock's rules and the process group belong to the first process, which would be the resident.
    if (request.resident.empty() || slot.isolation != Isolation::namespaces ||
        std::ranges::count(slot.unfit_residents, request.resident) > 0) {
        return std::nullopt;
    }
    auto& resident = find_or_start(slot, request);
    std::string words;
    for (const auto& word : request.command) {
        words.append(word).push_back('\0');
    }
    const Pipe gate;
    if (send_with_descriptors(resident.socket.get(), words,
                              {streams.input, streams.output, streams.errors, gate.read_end.get()}) > 0 &&
        await_answer(slot, resident)) {
        if (const auto forked = run_processes(slot); forked.size() == 1) {
            if (cgroup != nullptr) {
                cgroup->add(forked.front());
            }
            resident.has_served = true;
            return forked.front();
        }
    }
    if (!resident.has_served) {
        slot.unfit_residents.push_back(request.resident);
    }
    dismiss_all(slot);
    return std::nullopt;
}

std::vector<pid_t> run_processes(const Slot& slot) {
    auto children = own_children();
    std::erase_if(children, [&](pid_t id) { return std::ranges::count(slot.residents, id, &Resident::id) > 0; });
    return children;
}

} // namespace sandbox
