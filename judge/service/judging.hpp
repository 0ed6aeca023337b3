#pragma once

#include "judge/service/catalog.hpp"
#include "judge/service/explanations.hpp"
#include "judge/service/metrics.hpp"
#include "judge/service/postponements.hpp"
#include "judge/service/runs.hpp"
#include "judge/store/store.hpp"

#include <condition_variable>

namespace judge::service {

// Stands between the stored submissions and whatever judges them. Any thread may use it.
class Judging {
public:
    struct Task {
        store::Job job;
        // The problem as its files were when the job was taken.
        std::shared_ptr<LoadedProblem> loaded;
        std::string version;

        // Somebody waits for a new submission's verdict, so its explanation comes later.
        [[nodiscard]] bool explains_at_once() const { return job.is_rejudge; }
    };

    // Whatever was running when the last server ended waits again.
    Judging(store::Store& store, Catalog& catalog, Log log);

    // To be called once something has been queued.
    void wake();
    // Queues submissions to be judged again, after any new ones. The first gives how many.
    int64_t rejudge(const store::Filter& filter, const store::Cause& cause = {});
    void rejudge(int64_t submission, const store::Cause& cause = {});
    [[nodiscard]] store::QueueDepth depth() const { return store_.jobs.depth(); }
    // Without those that were deleted, with their author's account, while they waited.
    [[nodiscard]] size_t count_postponed() const;

    // The job whose turn it is, if any. Jobs of a problem that is broken, missing or being edited stay queued; those
    // that can never be judged end here, as a JE. Throws StorageFailure.
    std::optional<Task> try_next(store::HeldBack held_back = {});

    // Stores the result, unless it is a shortage of the host: then the job waits, and is tried again. It keeps trying
    // while the disk is full, until `stop` is requested. True if the job has now got this result.
    bool finish(const Task& task, Result result, const std::string& machine, double seconds,
                const std::stop_token& stop);
    // For a job whose problem changed under it: it waits for the new version.
    void put_back(int64_t job, const std::stop_token& stop);

    // Whether the explanation of this result is still to come. One that was lost in a restart is put in line again.
    bool is_explaining(int64_t submission, const store::Judgement& judgement);

    // For those who call try_next. The pause is skipped if there was a wake since `wakes` gave that number.
    [[nodiscard]] uint64_t wakes() const { return wakes_; }
    void pause(const std::stop_token& stop, uint64_t wakes_seen);
    void complain(const std::string& trouble);

    Metrics metrics;
    // Set while work goes to a queue that has no worker, or whose broker is away.
    std::atomic<bool> lacks_workers = false;
    // Set while submissions wait that no worker can take.
    std::atomic<bool> has_stranded_work = false;
    Postponements postponed;
    Runs runs;
    Explanations explanations;

private:
    void return_stray_jobs();
    std::optional<Task> task_for(const store::Job& job);
    void postpone(const store::Job& job, const std::string& cause);
    bool keep_trying(const std::function<bool()>& write, const std::stop_token& stop);

    store::Store& store_;
    Catalog& catalog_;
    Log log_;
    std::mutex mutex_;
    std::condition_variable_any woken_;
    std::atomic<uint64_t> wakes_ = 0;
    // Jobs that are marked as running and are not. A full disk may keep that from being put right at once.
    std::mutex strays_mutex_;
    bool has_recovered_ = false;
    std::vector<int64_t> strays_;
    store::Time last_complaint_ = 0;
};

} // namespace judge::service
