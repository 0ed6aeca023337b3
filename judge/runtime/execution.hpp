#pragma once

#include "judge/runtime/program.hpp"

namespace judge {

struct Execution {
    sandbox::Outcome outcome;
    Bytes output;
};

// What a submission is held to, and the roomier limits for a reference, a generator, a checker or an interactor.
sandbox::Limits submission_limits(const Runtime& runtime, const Limits& limits);
sandbox::Limits author_limits(const Runtime& runtime, const Limits& limits);

Execution execute_in(sandbox::Sandbox& sandbox, const sandbox::Request& request, std::string_view input);
// The program finds `files` in its folder.
Execution execute(Runtime& runtime, const sandbox::Request& request, std::string_view input,
                  const std::vector<SourceFile>& files = {});

// A run that got no processor says nothing of the program: that is the host's failure.
void require_not_starved(const sandbox::Outcome& outcome);

// Runs a submission so that the load on the machine does not decide its verdict. `attempt` gets limits with a little
// more time, and gives the outcome that it reached. It is called again if the program was starved, or ended just past
// its time. The last outcome counts, and is held to `limits`.
void run_steadily(const sandbox::Limits& limits,
                  const std::function<sandbox::Outcome&(const sandbox::Limits&)>& attempt);

Execution execute_steadily(Runtime& runtime, sandbox::Request request, std::string_view input,
                           const std::vector<SourceFile>& files = {});

} // namespace judge
