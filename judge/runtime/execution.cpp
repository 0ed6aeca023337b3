#include "judge/runtime/execution.hpp"

#include "judge/runtime/scratch_files.hpp"
#include "sandbox/host_kernel.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <elf.h>

namespace judge {

using namespace std::chrono_literals;
using sandbox::Ending;

namespace {

template <typename Header>
Header header_at(std::string_view file, size_t offset) {
    Header header{};
    if (offset <= file.size() && file.size() - offset >= sizeof header) {
        std::memcpy(&header, file.data() + offset, sizeof header);
    }
    return header;
}

// The kernel ends a program with SIGSEGV, before its first instruction, if its global arrays outsize the host's memory.
bool is_too_large_to_load(const sandbox::Request& request) {
    for (const auto& [name, folder] : request.shares) {
        const auto prefix = "../" + name + "/";
        if (!request.command.front().starts_with(prefix)) {
            continue;
        }
        const auto program = Bytes::of_file(fs::path(folder) / request.command.front().substr(prefix.size()));
        const auto file = header_at<Elf64_Ehdr>(program.view(), 0);
        for (size_t i = 0; program.view().starts_with(ELFMAG) && i < file.e_phnum; ++i) {
            const auto segment = header_at<Elf64_Phdr>(program.view(), file.e_phoff + i * file.e_phentsize);
            if (segment.p_type == PT_LOAD && segment.p_memsz > sandbox::host_memory().with_swap) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

sandbox::Limits submission_limits(const Runtime& runtime, const Limits& limits) {
    const auto time = runtime.scaled(limits.time);
    return {.cpu = time,
            .wall = 3 * time + std::max<std::chrono::milliseconds>(1s, runtime.scaled(1s)),
            .memory = limits.memory,
            .output = limits.output};
}

sandbox::Limits author_limits(const Runtime& runtime, const Limits& limits) {
    const auto time = runtime.scaled(std::max<std::chrono::milliseconds>(10s, 4 * limits.time));
    return {.cpu = time,
            .wall = time + 1s,
            .memory = std::max(2 * gibibyte, limits.memory),
            .output = std::max(gibibyte, limits.output)};
}

Execution execute_in(sandbox::Sandbox& sandbox, const sandbox::Request& request, std::string_view input) {
    const auto output = sandbox::output_file();
    auto outcome = sandbox.run(request, sandbox::input_file(input).get(), output.get());
    outcome.allocation_refused =
        outcome.allocation_refused || (outcome.signal == SIGSEGV && is_too_large_to_load(request));
    return {std::move(outcome), Bytes::of_descriptor(output.get())};
}

Execution execute(Runtime& runtime, const sandbox::Request& request, std::string_view input,
                  const std::vector<SourceFile>& files) {
    const auto sandbox = runtime.sandboxes().lease();
    if (!files.empty()) {
        const auto scratch = sandbox->open_scratch(request.limits.scratch);
        for (const auto& file : files) {
            put_file(scratch, file.name, file.content);
        }
    }
    return execute_in(*sandbox, request, input);
}

void require_not_starved(const sandbox::Outcome& outcome) {
    if (outcome.ending == Ending::starved) {
        throw std::runtime_error("the machine is so busy that a program hardly got to run; try fewer --jobs");
    }
}

void run_steadily(const sandbox::Limits& limits,
                  const std::function<sandbox::Outcome&(const sandbox::Limits&)>& attempt) {
    constexpr int most_attempts = 3;
    auto with_margin = limits;
    with_margin.cpu += limits.cpu / 5 + 20ms;
    for (int attempts = 1;; ++attempts) {
        auto& outcome = attempt(with_margin);
        const bool ended_by_itself = outcome.ending == Ending::exited || outcome.ending == Ending::signalled;
        const bool is_borderline = ended_by_itself && outcome.cpu_ms > static_cast<double>(limits.cpu.count());
        if (is_borderline) {
            outcome.ending = Ending::cpu_limit;
        }
        if (attempts == most_attempts || (!is_borderline && outcome.ending != Ending::starved)) {
            require_not_starved(outcome);
            return;
        }
    }
}

Execution execute_steadily(Runtime& runtime, sandbox::Request request, std::string_view input,
                           const std::vector<SourceFile>& files) {
    Execution execution;
    run_steadily(sandbox::Limits(request.limits), [&](const sandbox::Limits& limits) -> sandbox::Outcome& {
        request.limits = limits;
        execution = execute(runtime, request, input, files);
        return execution.outcome;
    });
    return execution;
}

} // namespace judge
