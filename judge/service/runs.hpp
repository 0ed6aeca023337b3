#pragma once

#include "judge/service/catalog.hpp"

namespace judge::service {

// A student's trial of a program. It lives in memory for a few minutes, and is no submission.
struct Run {
    std::string id;
    int64_t user = 0;
    std::shared_ptr<LoadedProblem> loaded;
    Submission submission;
    Trial trial;
};

constexpr auto changed_under_run = "The problem was edited during this run. Try again.";

// The runs that wait, run or have just ended. Students take turns. Any thread may use it.
class Runs {
public:
    struct State {
        std::shared_ptr<const Run> run;
        bool is_running = false;
        std::shared_ptr<const TrialResult> tried;
    };

    // Gives it an id. Throws Refusal if its user has too many under way.
    std::string add(Run run, store::Time at = store::now());
    // Nothing for another user's, and for one that has been forgotten.
    std::optional<State> find(const std::string& id, int64_t user);

    // Marks the one whose turn it is as running; null if none waits. It also ends and forgets old ones.
    std::shared_ptr<const Run> take(store::Time at = store::now());
    void finish(const Run& run, TrialResult tried);
    void fail(const Run& run, const std::string& sentence);
    size_t count_running();

private:
    struct Entry : State {
        store::Time added = 0;
        uint64_t turn = 0;
    };

    void expire(store::Time at);

    std::mutex mutex_;
    // The oldest first.
    std::vector<Entry> entries_;
    uint64_t turn_ = 0;
};

} // namespace judge::service
