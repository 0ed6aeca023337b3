#pragma once

#include "judge/runtime/program.hpp"
#include "judge/runtime/scratch_files.hpp"

namespace judge {

// The one description of a run, whether the program is a student's or an author's.
struct RunSpec {
    struct FileIn {
        // One that ends in a slash is an empty folder.
        std::string name;
        Bytes content;
    };

    sandbox::Limits limits;
    std::vector<std::string> arguments;
    Bytes input;
    // What the program finds in its folder. They do not count against the room that it has there.
    std::vector<FileIn> files_in;
    // What is taken from that folder afterwards, and how much of each.
    std::vector<std::string> files_out;
    size_t most_file_bytes = 64 * kibibyte;
    // NAME=VALUE, besides the language's own.
    std::vector<std::string> environment;
};

struct RunResult {
    sandbox::Outcome outcome;
    Bytes output;
    // One for each of `files_out`.
    std::map<std::string, FileOut> files;
};

// A program with a sandbox of its own, and its files in place. Most callers want run_once or run_steadily.
class StagedRun {
public:
    StagedRun(Runtime& runtime, const Program& program, const RunSpec& spec);

    RunResult run();

    // For a program that talks with another: these descriptors replace the input and the output. The caller waits on
    // the sandbox, and hands what it gives to `finish`.
    void start(int input, int output);
    [[nodiscard]] sandbox::Sandbox& sandbox() const { return *sandbox_; }
    [[nodiscard]] RunResult finish(sandbox::Outcome outcome) const;

private:
    const Program& program_;
    sandbox::Request request_;
    Bytes input_;
    std::vector<std::string> files_out_;
    size_t most_file_bytes_;
    SandboxPool::Lease sandbox_;
    fs::path scratch_;
};

RunResult run_once(Runtime& runtime, const Program& program, const RunSpec& spec);

// For a verdict, which the load on the machine must not decide. A run gets a little more time than it may use, and is
// repeated if it was starved or ended just past its time. The last one counts, and is held to the limits.
RunResult run_steadily(Runtime& runtime, const Program& program, RunSpec spec);
// The same for a run that the caller makes, under the limits that it is given.
RunResult run_steadily(const sandbox::Limits& limits, const std::function<RunResult(const sandbox::Limits&)>& run);

// For a command that is no Program, such as a compiler.
RunResult run_command(sandbox::Sandbox& sandbox, const sandbox::Request& request, std::string_view input);

// A run that got no processor says nothing of the program: that is the host's failure.
void require_not_starved(const sandbox::Outcome& outcome);

} // namespace judge
