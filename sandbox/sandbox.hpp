#pragma once

#include "sandbox/channel.hpp"
#include "sandbox/request.hpp"

#include <filesystem>

namespace sandbox {

// A file in memory that holds `content` and that nobody can change: a program's standard input.
Descriptor input_file(std::string_view content);
// An empty file in memory, for a program's standard output.
Descriptor output_file();

std::string_view name_of(Isolation isolation);

// Runs untrusted programs, one at a time, through a supervisor process of its own. Whatever a program does is an
// Outcome; an exception means that the host failed, after which the sandbox is no longer usable.
class Sandbox {
public:
    // Throws, with the reason, where the host does not allow the isolation that `settings` asks for.
    Sandbox(const std::filesystem::path& supervisor, const Settings& settings);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    // Opens the next run's scratch folder, to put files in before it and to take files out after it. The path holds
    // until the run after that. What a program leaves there is untrusted: follow no links.
    std::filesystem::path open_scratch(uint64_t size);

    // `output` may be a file, which gets at most the output limit, or a pipe, which the caller has to limit.
    Outcome run(const Request& request, int input, int output);

    // The same in steps, for a program that talks with another.
    void start(const Request& request, int input, int output);
    // Becomes readable when the program has ended.
    [[nodiscard]] int ending_descriptor() const { return socket_.get(); }
    // Whether every thread is asleep at this moment. False once the program has ended.
    bool is_idle();
    // For the rest of this run.
    void keep_on(unsigned processor);
    void stop();
    Outcome wait();

    [[nodiscard]] bool is_usable() const { return !busy_; }

private:
    Message await_answer();

    Descriptor socket_;
    Descriptor scratch_;
    pid_t supervisor_ = -1;
    bool busy_ = false;
};

} // namespace sandbox
