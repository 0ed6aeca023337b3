#pragma once

#include "judge/service/judges.hpp"
#include "judge/service/judging.hpp"

namespace judge::service {

// Judges on this machine. Explanations have threads of their own, so that no verdict waits for one, and start only
// while a judging thread has nothing urgent to do. Its end waits for the jobs that are running.
class LocalJudges : public Judges {
public:
    LocalJudges(Judging& judging, const Runtime& runtime, size_t jobs, const std::string& machine);
    LocalJudges(const LocalJudges&) = delete;
    LocalJudges& operator=(const LocalJudges&) = delete;
    ~LocalJudges() override;

    // Describes this machine as a queue's only worker.
    queue::Status status() override;

private:
    void serve(const std::string& machine, const std::stop_token& stop);
    void explain(const std::stop_token& stop);

    Judging& judging_;
    const Runtime& runtime_;
    size_t slots_;
    // The judging threads that last found a new submission or a run waiting.
    std::atomic<size_t> pressed_;
    std::vector<std::jthread> threads_;
};

// The processor's model and the operating system.
std::string describe_machine();

} // namespace judge::service
