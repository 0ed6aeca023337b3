#pragma once

#include "judge/store/history.hpp"
#include "judge/store/submissions.hpp"

namespace judge::store {

struct Job {
    // Never used again: a rejudge of the same submission is another job.
    int64_t id = 0;
    int64_t submission_id = 0;
    std::string problem;
    bool is_rejudge = false;
    Time queued = 0;
    // How often it has been taken, this time included.
    int64_t starts = 0;
    Submission submission;
};

// What jobs have in common that ask the same of a judge: their problem, their language and their urgency.
std::string kind_of(const Job& job);

// What cannot be judged just now, and has to wait.
struct HeldBack {
    std::vector<std::string> problems;
    std::vector<std::string> languages;
    bool rejudges = false;
    // As kind_of gives them.
    std::vector<std::string> kinds;
    std::vector<int64_t> submissions;
};

struct QueueDepth {
    int64_t waiting = 0;
    int64_t waiting_rejudges = 0;
    int64_t running = 0;
};

// The submissions that await a result. Students take turns, one submission each, and rejudges come after them all.
class Jobs {
public:
    explicit Jobs(Database& database) : database_(database) {}

    // Marks the next job as running.
    std::optional<Job> take(const HeldBack& held_back = {});
    // Stores the instructor's view and ends the job, both or neither. False, and nothing changes, if the job has
    // already ended or a rejudge has replaced it. A result that is no grade never takes the place of one that is.
    // `version` is that of the problem.
    bool record(int64_t job, const Result& result, const std::string& machine, const std::string& version,
                bool awaits_explanation = false);
    // Ends that wait, and puts `explained` in the result's place. Nothing changes if a rejudge has done so.
    void record_explanation(int64_t submission, const std::optional<Result>& explained);
    // A job that was taken, but not tried, waits again in its old place.
    void put_back(int64_t job);
    // For a server that starts: whatever was running when the last one ended waits again.
    void recover();

    // Gives how many submissions were queued. The filter's user, problem and verdict count. JE stands for all whose
    // last judging gave no score. A score that changes goes into the history, with this cause.
    int64_t rejudge(const Filter& filter, const Cause& cause = {});
    int64_t rejudge(int64_t submission, const Cause& cause = {});

    [[nodiscard]] QueueDepth depth() const;
    // How many waiting jobs come before that of this submission.
    [[nodiscard]] int64_t ahead_of(int64_t submission) const;

private:
    int64_t requeue(const std::string& condition, Parameters parameters, const Cause& cause);

    Database& database_;
};

void enqueue(Connection& db, int64_t submission, int64_t user);

} // namespace judge::store
