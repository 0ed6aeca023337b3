#pragma once

#include "judge/grading/problem_fault.hpp"
#include "judge/runtime/run.hpp"

namespace judge {

// Builds and runs the programs that are part of a problem. Any thread may use it. It throws ProblemFault for what
// their author got wrong.
class AuthorPrograms {
public:
    // Makes the reference into a solution of the problem's kind. It may throw Rejection.
    using AsSolution = std::function<BuildSpec(BuildSpec)>;

    // Reads their sources at once, so that they belong to the version of the problem that was loaded. Throws
    // ProblemChanged.
    AuthorPrograms(Runtime& runtime, const Problem& problem, AsSolution as_solution);

    const BuildSpec& spec(const AuthorProgram& source);
    const Program& built(const AuthorProgram& source);

    // For a program that has to end well. `occasion` says, in the fault, what it was run on.
    RunResult run(const AuthorProgram& source, const RunSpec& run_spec, const std::function<Details()>& occasion = {},
                  int exit_code = 0);

private:
    struct Reading {
        Submission submission;
        std::exception_ptr failure;
    };

    const Reading& reading(const AuthorProgram& source);
    Submission read_with_neighbours(const fs::path& path);

    Runtime& runtime_;
    const Problem& problem_;
    AsSolution as_solution_;
    OnceEach<fs::path, Reading> readings_;
    OnceEach<std::pair<fs::path, Role>, BuildSpec> specs_;
    OnceEach<const BuildSpec*, Program> programs_;
};

} // namespace judge
