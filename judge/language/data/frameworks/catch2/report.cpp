#include "report.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <cxxabi.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <iostream>
#include <sys/wait.h>
#include <typeinfo>
#include <unistd.h>
#include <unwind.h>

namespace judge_report {
namespace {

struct Calls {
    std::array<uintptr_t, 40> addresses;
    size_t count;
};

thread_local Calls last_throw;
thread_local const std::type_info* last_type;

Calls present_calls() {
    Calls calls{};
    _Unwind_Backtrace(
        [](_Unwind_Context* context, void* argument) {
            auto& found = *static_cast<Calls*>(argument);
            int is_exact = 0;
            const auto address = _Unwind_GetIPInfo(context, &is_exact);
            // A return address may lie on the line after the call.
            found.addresses[found.count++] = is_exact != 0 ? address : address - 1;
            return found.count == found.addresses.size() ? _URC_END_OF_STACK : _URC_NO_REASON;
        },
        &calls);
    return calls;
}

std::vector<std::string> parts_read_from(int descriptor, char ending) {
    std::vector<std::string> parts(1);
    std::array<char, 1024> block{};
    for (ssize_t size = 0; (size = read(descriptor, block.data(), block.size())) > 0;) {
        for (ssize_t i = 0; i < size; ++i) {
            block[i] == ending ? static_cast<void>(parts.emplace_back()) : parts.back().push_back(block[i]);
        }
    }
    parts.pop_back();
    return parts;
}

struct Session {
    Request request;
    std::string marker;
    int output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 100);
    pid_t process = getpid();
    char* program = realpath(program_invocation_name, nullptr);
    std::clock_t start = 0;

    Session() {
        for (const auto& word : parts_read_from(STDIN_FILENO, '\0')) {
            const auto key = word.substr(0, word.find('='));
            const auto value = word.substr(key.size() + 1);
            if (key == "test") {
                request.tests.push_back(value);
            }
            marker = key == "marker" ? value : marker;
            request.runs_disabled_tests |= key == "disabled" && value == "run";
        }
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    }
};

Session& session() {
    static auto* const only = new Session;
    return *only;
}

// Before the solution's global variables are made, which could read the input.
__attribute__((constructor(101))) void start_session() {
    session();
}

void say_lines_of(const Calls& calls) {
    std::vector<std::string> words{"addr2line", "-i", "-e", session().program};
    for (size_t i = 0; i < calls.count; ++i) {
        std::array<char, 20> text{};
        std::snprintf(text.data(), text.size(), "%lx", calls.addresses[i]);
        words.emplace_back(text.data());
    }
    std::vector<char*> command(words.size() + 1);
    for (size_t i = 0; i < words.size(); ++i) {
        command[i] = words[i].data();
    }
    std::array<int, 2> ends{};
    if (calls.count == 0 || pipe2(ends.data(), O_CLOEXEC) < 0) {
        return;
    }
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execvp(command[0], command.data());
        _exit(1);
    }
    close(ends[1]);
    Fields frames;
    for (const auto& line : parts_read_from(ends[0], '\n')) {
        if (!line.starts_with("??") && !line.starts_with("/usr/")) {
            frames.emplace_back("frame", line);
        }
    }
    close(ends[0]);
    waitpid(child, nullptr, 0);
    say(frames);
}

} // namespace

const Request& request() {
    return session().request;
}

void say(const Fields& fields) {
    constexpr size_t longest_value = 4000;
    // A death test runs in a copy of the process.
    if (getpid() != session().process) {
        return;
    }
    std::cout.flush();
    std::fflush(stdout);
    std::string text;
    for (const auto& [key, value] : fields) {
        text += session().marker + key + "\n" + (key == "begin" ? value : value.substr(0, longest_value));
    }
    text += session().marker + "printed\n";
    for (ssize_t size = 0; !text.empty() && (size = write(session().output, text.data(), text.size())) > 0;) {
        text.erase(0, static_cast<size_t>(size));
    }
}

void begin_test(const std::string& id, const Fields& description) {
    Fields fields{{"begin", id}};
    fields.insert(fields.end(), description.begin(), description.end());
    say(fields);
    last_throw.count = 0;
    session().start = std::clock();
}

void end_test(const std::string& status) {
    const auto ticks = static_cast<double>(std::clock() - session().start);
    say({{"cpu", std::to_string(1000 * ticks / CLOCKS_PER_SEC)}, {"end", status}});
}

void say_last_throw() {
    char* name = last_type != nullptr ? abi::__cxa_demangle(last_type->name(), nullptr, nullptr, nullptr) : nullptr;
    say({{"exception", name != nullptr ? name : "an exception"}});
    std::free(name);
    say_lines_of(Calls(last_throw));
}

void say_calls() {
    if (getpid() == session().process) {
        say_lines_of(present_calls());
    }
}

// It takes the place of the C++ library's function, since a framework sees an exception only once the calls are gone.
using Destructor = void (*)(void*);
void note_and_throw(void* object, std::type_info* type, Destructor destroy) asm("__cxa_throw");

void note_and_throw(void* object, std::type_info* type, Destructor destroy) {
    static const auto real = reinterpret_cast<decltype(&note_and_throw)>(dlsym(RTLD_NEXT, "__cxa_throw"));
    last_throw = present_calls();
    last_type = type;
    real(object, type, destroy);
}

} // namespace judge_report
