#pragma once

#include "judge/service/catalog.hpp"
#include "judge/store/store.hpp"

#include <set>

namespace judge::service {

// Submissions that have their verdict, and are to be judged once more for its explanation. Only a mark on the stored
// result outlives the server; whoever next looks at such a result puts it in line again. Any thread may use it.
class Explanations {
public:
    struct Task {
        int64_t submission_id = 0;
        std::shared_ptr<LoadedProblem> loaded;
        Submission submission;
    };

    Explanations(store::Store& store, Catalog& catalog) : store_(store), catalog_(catalog) {}

    // Puts it in line, or notes that somebody still waits for it. False for one that could not be stored.
    bool ask_for(int64_t submission, store::Time at = store::now());
    [[nodiscard]] bool is_unsettled(int64_t submission) const;
    // Whether a client that wants the whole result should wait for it: not for long, and not in a rush. Once false, it
    // stays so.
    [[nodiscard]] bool is_coming_soon(int64_t submission, store::Time at = store::now()) const;

    // The oldest that somebody waits for, or else the oldest. Those whose problem has changed are settled here, as
    // they are.
    std::optional<Task> take(store::Time at = store::now());
    // The explanation is stored only if its grade is the stored one in every test. Without one, the result stays.
    void settle(int64_t submission, const std::optional<Result>& explained);

private:
    std::optional<Task> task_for(int64_t submission);

    store::Store& store_;
    Catalog& catalog_;
    mutable std::mutex mutex_;
    // When each unsettled one was first asked for, and when each that has not started was last asked for.
    std::map<int64_t, store::Time> asked_;
    std::map<int64_t, store::Time> waiting_;
    // When the line was last as long as in a rush.
    store::Time crowded_at_ = -1;
    std::set<int64_t> unstorable_;
};

// Half of the judging slots.
constexpr size_t explanations_at_once(size_t slots) {
    return (slots + 1) / 2;
}

// Whether running the program again could add anything.
bool may_be_explained(const Result& result);

} // namespace judge::service
