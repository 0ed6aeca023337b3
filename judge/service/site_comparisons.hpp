#pragma once

#include "judge/service/catalog.hpp"
#include "judge/similarity/findings.hpp"
#include "judge/store/submissions.hpp"

#include <condition_variable>
#include <deque>

namespace judge::service {

// The search for similar work among a site's submissions. It is done on a thread of its own, which gives way to all
// other work, for one problem at a time and only when somebody asks. Any thread may use it.
class SiteComparisons {
public:
    struct State {
        // The latest that was finished, if any. It has the findings of one exercise.
        std::shared_ptr<const similarity::Report> report;
        // A newer one is being made.
        bool is_pending = false;
        // Why the last try failed, or "". The next call tries again.
        std::string fault;
    };

    SiteComparisons(const Languages& languages, const store::Submissions& submissions, const store::Accounts& accounts,
                    Log log);

    // Never waits. It starts a comparison if the problem or the submissions that count have changed.
    State look_at(const std::shared_ptr<LoadedProblem>& problem);
    // The same, without starting one.
    State last_of(const std::string& problem_key);

private:
    struct Job {
        std::shared_ptr<LoadedProblem> problem;
        std::vector<store::SubmissionSummary> submissions;
    };

    struct Entry {
        State state;
        // What the last job was given.
        std::weak_ptr<LoadedProblem> problem;
        std::string submissions_hash;
        uint64_t last_use = 0;
    };

    [[nodiscard]] std::vector<store::SubmissionSummary> submissions_to_compare(const std::string& problem_key) const;
    [[nodiscard]] similarity::Report compare(const Job& job) const;
    void forget_work_of_leavers();
    void forget_oldest();
    void work(const std::stop_token& stop);

    const Languages& languages_;
    const store::Submissions& submissions_;
    const store::Accounts& accounts_;
    Log log_;
    std::mutex mutex_;
    std::condition_variable_any has_job_;
    std::deque<Job> jobs_;
    std::map<std::string, Entry> by_problem_;
    uint64_t uses_ = 0;
    std::jthread worker_;
};

} // namespace judge::service
