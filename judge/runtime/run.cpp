#include "judge/runtime/run.hpp"

#include "judge/language/data_files.hpp"
#include "sandbox/host_kernel.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <elf.h>

namespace judge {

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
        const auto program = Bytes::of_fixed_file(fs::path(folder) / request.command.front().substr(prefix.size()));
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

// A file that the program brought along never stands in for one that it is given, or one that it has to write.
std::vector<RunSpec::FileIn> files_for(const Program& program, const RunSpec& spec) {
    auto files = spec.files_in;
    for (const auto& own : program.data) {
        const auto clashes = [&](std::string_view name) {
            return paths_clash(own.name, fs::path(name).lexically_normal().native());
        };
        if (std::ranges::none_of(spec.files_in, clashes, &RunSpec::FileIn::name) &&
            std::ranges::none_of(spec.files_out, clashes)) {
            files.push_back({own.name, own.content});
        }
    }
    return files;
}

} // namespace

StagedRun::StagedRun(Runtime& runtime, const Program& program, const RunSpec& spec)
    : program_(program), request_(program.request(spec.limits, spec.arguments)), input_(spec.input),
      files_out_(spec.files_out), most_file_bytes_(spec.most_file_bytes), sandbox_(runtime.sandboxes().lease()) {
    request_.environment.insert(request_.environment.end(), spec.environment.begin(), spec.environment.end());
    const auto files_in = files_for(program, spec);
    if (files_in.empty() && files_out_.empty()) {
        return;
    }
    size_t bytes_in = 0;
    for (const auto& file : files_in) {
        bytes_in += file.content.view().size();
    }
    // In whole steps, since a sandbox makes its folder anew whenever the size changes.
    request_.limits.scratch += (bytes_in + mebibyte - 1) / mebibyte * mebibyte;
    scratch_ = sandbox_->open_scratch(request_.limits.scratch);
    for (const auto& [name, content] : files_in) {
        name.ends_with('/') ? put_folder(scratch_, fs::path(name).parent_path())
                            : put_file(scratch_, name, content.view());
    }
}

RunResult StagedRun::run() {
    auto ran = run_command(*sandbox_, request_, input_.view());
    auto result = finish(std::move(ran.outcome));
    result.output = std::move(ran.output);
    return result;
}

void StagedRun::start(int input, int output) {
    sandbox_->start(request_, input, output);
}

RunResult StagedRun::finish(sandbox::Outcome outcome) const {
    if (!outcome.succeeded()) {
        program_.require_intact();
    }
    outcome.allocation_refused =
        outcome.allocation_refused || (outcome.signal == SIGSEGV && is_too_large_to_load(request_));
    RunResult result{std::move(outcome)};
    for (const auto& name : files_out_) {
        result.files[name] = take_file(scratch_, name, most_file_bytes_);
    }
    return result;
}

RunResult run_once(Runtime& runtime, const Program& program, const RunSpec& spec) {
    auto result = StagedRun(runtime, program, spec).run();
    require_not_starved(result.outcome);
    return result;
}

RunResult run_steadily(Runtime& runtime, const Program& program, RunSpec spec) {
    return run_steadily(sandbox::Limits(spec.limits), [&](const sandbox::Limits& limits) {
        spec.limits = limits;
        return StagedRun(runtime, program, spec).run();
    });
}

RunResult run_steadily(const sandbox::Limits& limits, const std::function<RunResult(const sandbox::Limits&)>& run) {
    using sandbox::Ending;
    constexpr int most_attempts = 3;
    auto with_margin = limits;
    with_margin.cpu += limits.cpu / 5 + std::chrono::milliseconds(20);
    for (int attempts = 1;; ++attempts) {
        auto result = run(with_margin);
        auto& outcome = result.outcome;
        const bool ended_by_itself = outcome.ending == Ending::exited || outcome.ending == Ending::signalled;
        const bool is_borderline = ended_by_itself && outcome.cpu_ms > static_cast<double>(limits.cpu.count());
        if (is_borderline) {
            outcome.ending = Ending::cpu_limit;
        }
        if (attempts == most_attempts || (!is_borderline && outcome.ending != Ending::starved)) {
            require_not_starved(outcome);
            return result;
        }
    }
}

RunResult run_command(sandbox::Sandbox& sandbox, const sandbox::Request& request, std::string_view input) {
    const auto output = sandbox::output_file();
    auto outcome = sandbox.run(request, sandbox::input_file(input).get(), output.get());
    return {std::move(outcome), Bytes::of_descriptor(output.get())};
}

void require_not_starved(const sandbox::Outcome& outcome) {
    if (outcome.ending == sandbox::Ending::starved) {
        throw sandbox::Shortage("the machine is so busy that a program hardly got to run; try fewer --jobs");
    }
}

} // namespace judge
