#pragma once

#include "judge/service/judging.hpp"
#include "judge/service/rate_limit.hpp"
#include "judge/service/visibility.hpp"

namespace judge::service {

// Takes in submissions, from the pages, the API or anywhere else, and queues them. Any thread may use it.
class SubmissionIntake {
public:
    // Each user may hand in `most_a_minute`, and start `most_runs_a_minute`; 0 means any number.
    SubmissionIntake(const Languages& languages, store::Submissions& submissions, Judging& judging,
                     size_t most_a_minute, size_t most_runs_a_minute);

    // Stores a submission to a problem that Visibility found for this user, and gives its id. Throws Refusal,
    // StorageFailure, or InputError for a language that does not exist. What is wrong with the program itself, its
    // size included, is left for judging to tell; but a large one that will be refused is not stored whole.
    int64_t hand_in(const store::User& user, const ScheduledProblem& problem, Submission submission);
    // Queues a run, also after the deadline, and gives its id. Throws Refusal, or InputError as above and for a trial
    // that does not fit the problem.
    std::string try_out(const store::User& user, const ScheduledProblem& problem, Submission submission, Trial trial);
    std::optional<Runs::State> find_run(const std::string& id, int64_t user) { return judging_.runs.find(id, user); }

private:
    const Languages& languages_;
    store::Submissions& submissions_;
    Judging& judging_;
    size_t most_a_minute_;
    RateLimit rate_;
    size_t most_runs_a_minute_;
    RateLimit run_rate_;
};

} // namespace judge::service
