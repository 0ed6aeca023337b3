#include "judge/explain/ending.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/diagnosis.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fmt/format.h>

namespace judge {
namespace {

using sandbox::Ending;

bool ran_out_of_memory(const sandbox::Outcome& outcome, const Language& language) {
    return outcome.allocation_refused || std::ranges::any_of(split_lines(outcome.errors), [&](std::string_view line) {
               return std::ranges::any_of(language.out_of_memory,
                                          [&](const auto& sign) { return line.starts_with(sign); });
           });
}

Explanation explain_abort(std::string_view errors, const FaultSigns& faults) {
    if (const auto condition = first_bytes(faults.assertion.last_in(errors), 160); !condition.empty()) {
        return {Verdict::runtime_error, "An assertion failed.", fmt::format("The assertion `{}` failed.", condition)};
    }
    if (const auto type = first_bytes(faults.thrown_type.last_in(errors), 160); !type.empty()) {
        return {.verdict = Verdict::runtime_error,
                .hidden_message = "The program threw an exception that nothing caught.",
                .message = fmt::format("The program threw {}, and nothing caught it.", type),
                .exception = std::string(type)};
    }
    return {Verdict::runtime_error, "The program aborted."};
}

Explanation explain_signal(const sandbox::Outcome& outcome, const Language& language) {
    switch (outcome.signal) {
    case SIGSEGV:
    case SIGBUS:
        return {Verdict::runtime_error, "The program used memory that is not its own; look for an index out of range, "
                                        "a null pointer or endless recursion."};
    case SIGFPE:
        return {Verdict::runtime_error, "The program divided an integer by zero, or a division overflowed."};
    case SIGILL:
    case SIGTRAP:
        return {Verdict::runtime_error, "The program reached code without a meaning; look for a missing return, "
                                        "a division by zero or a null pointer."};
    case SIGABRT:
        return explain_abort(outcome.errors, language.traits().faults);
    default:
        return {Verdict::runtime_error, "The program was ended by a signal.",
                fmt::format("The program was ended by signal {} ({}).", outcome.signal, strsignal(outcome.signal))};
    }
}

Explanation explain_crash(const sandbox::Outcome& outcome, const Language& language) {
    if (outcome.signal != 0) {
        return explain_signal(outcome, language);
    }
    const auto exception = exception_line(outcome.errors, language);
    if (const auto* kind = language.traits().faults.kind_in(exception);
        kind != nullptr && kind->name == "second_reader") {
        return {.verdict = Verdict::runtime_error,
                .hidden_message = std::string(kind->sentence),
                .mistake = "second_reader"};
    }
    if (is_end_of_input(exception, language)) {
        return {.verdict = Verdict::runtime_error,
                .hidden_message = "The program waits for more input, but the input has ended.",
                .mistake = "end_of_input"};
    }
    return {.verdict = Verdict::runtime_error,
            .hidden_message = "The program ended with an error.",
            .message = exception.empty()
                           ? fmt::format("The program ended with exit code {}; it must end with 0.", outcome.exit_code)
                           : fmt::format("The program raised {}", exception),
            .exception = std::string(exception.substr(0, exception.find_first_of(": ")))};
}

Explanation explain_memory(const sandbox::Outcome& outcome, const sandbox::Limits& limits) {
    const bool in_the_stack = outcome.stack > limits.memory / 2 || outcome.signal == SIGSEGV;
    return {Verdict::memory_limit,
            fmt::format("The program used more than the {} of memory that it may{}.", format_size(limits.memory),
                        in_the_stack ? "; look for recursion that is too deep or never ends" : "")};
}

Explanation explain_reason(const sandbox::Outcome& outcome, const sandbox::Limits& limits, const Language& language) {
    switch (outcome.ending) {
    case Ending::cpu_limit:
        return {Verdict::time_limit,
                fmt::format("The program needed more than its {} of processor time; it is too slow, "
                            "or a loop never ends.",
                            format_duration(limits.cpu))};
    case Ending::wall_limit:
        return {Verdict::time_limit,
                fmt::format("The program had not ended after {}, most of which it spent waiting or "
                            "asleep.",
                            format_duration(limits.wall))};
    case Ending::memory_limit:
        return explain_memory(outcome, limits);
    case Ending::output_limit:
        return {Verdict::output_limit,
                fmt::format("The program printed more than the {} that it may{}; look for a loop that never ends.",
                            format_size(limits.output), limits.errors_are_output ? ", counting standard error" : "")};
    case Ending::scratch_limit:
        return {Verdict::output_limit, fmt::format("The program filled its folder, which holds {} in {} files at most.",
                                                   format_size(limits.scratch), sandbox::most_scratch_files)};
    case Ending::process_limit:
        return {Verdict::runtime_error,
                fmt::format("The program started more than {} processes and threads.", limits.processes)};
    default:
        return ran_out_of_memory(outcome, language) ? explain_refused_memory(limits) : explain_crash(outcome, language);
    }
}

} // namespace

Explanation explain_ending(const sandbox::Outcome& outcome, const sandbox::Limits& limits, const Language& language) {
    auto explanation = explain_reason(outcome, limits, language);
    explanation.details = log_section("Standard error", without_sandbox_paths(outcome.errors));
    return explanation;
}

Explanation explain_refused_memory(const sandbox::Limits& limits) {
    return {Verdict::memory_limit,
            fmt::format("The program asked for more memory than the {} that it may use.", format_size(limits.memory))};
}

std::string describe_ending(const sandbox::Outcome& outcome, const sandbox::Limits& limits) {
    switch (outcome.ending) {
    case Ending::cpu_limit:
        return fmt::format("ran out of time ({})", format_duration(limits.cpu));
    case Ending::wall_limit:
    case Ending::stopped:
        return "ran out of time while it waited";
    case Ending::memory_limit:
        return fmt::format("ran out of memory ({})", format_size(limits.memory));
    case Ending::output_limit:
        return fmt::format("printed more than {}", format_size(limits.output));
    case Ending::scratch_limit:
        return fmt::format("went past the limit on file size ({})", format_size(limits.scratch));
    case Ending::process_limit:
        return "started too many processes";
    case Ending::signalled:
        return fmt::format("crashed ({})", strsignal(outcome.signal));
    default:
        return fmt::format("ended with exit code {}", outcome.exit_code);
    }
}

std::string without_sandbox_paths(std::string_view text) {
    std::string plain(text);
    // Without namespaces the sandbox lies in a folder with a random name.
    for (const std::string_view parent :
         {"/var/tmp/judge-sandbox-", "/tmp/judge-sandbox-", "/dev/shm/judge-sandbox-"}) {
        for (size_t at = 0; (at = plain.find(parent, at)) != std::string::npos;) {
            plain.replace(at, parent.size() + 6, "/sandbox");
        }
    }
    for (const auto* folder : {"file:///sandbox/program/", "/sandbox/work/../program/", "/sandbox/program/",
                               "../program/", "/sandbox/work/"}) {
        plain = replace_all(plain, folder, "");
    }
    return plain;
}

} // namespace judge
