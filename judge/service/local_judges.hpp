#pragma once

#include "judge/service/judges.hpp"
#include "judge/service/judging.hpp"

namespace judge::service {

// Judges on this machine. Its end waits for the jobs that are running.
class LocalJudges : public Judges {
public:
    LocalJudges(Judging& judging, const Runtime& runtime, size_t jobs, const std::string& machine);
    LocalJudges(const LocalJudges&) = delete;
    LocalJudges& operator=(const LocalJudges&) = delete;
    ~LocalJudges() override;

    // Describes this machine as a queue's only worker.
    queue::Status status() override;

private:
    const Judging& judging_;
    const Runtime& runtime_;
    std::vector<std::jthread> threads_;
};

// The processor's model and the operating system.
std::string describe_machine();

} // namespace judge::service
