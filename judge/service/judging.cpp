#include "judge/service/judging.hpp"

#include "judge/problem/problem_files.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::service {
namespace {

constexpr int64_t most_starts = 10;
constexpr store::Time between_complaints = 60'000;

Result judge_error(const store::Job& job, const LoadedProblem* loaded, const std::string& sentence) {
    return {.problem = loaded != nullptr ? loaded->problem.id : job.problem,
            .language = job.submission.language,
            .max_score = loaded != nullptr ? round_score(loaded->problem.max_score) : 0,
            .message = sentence};
}

} // namespace

Judging::Judging(store::Store& store, Catalog& catalog, Log log)
    : explanations(store, catalog), store_(store), catalog_(catalog), log_(std::move(log)) {
    try {
        return_stray_jobs();
    } catch (const store::StorageFailure& failure) {
        complain(failure.what());
    }
}

void Judging::return_stray_jobs() {
    const std::lock_guard lock(strays_mutex_);
    if (!has_recovered_) {
        store_.jobs.recover();
        has_recovered_ = true;
    }
    for (; !strays_.empty(); strays_.pop_back()) {
        store_.jobs.put_back(strays_.back());
    }
}

void Judging::wake() {
    const std::lock_guard lock(mutex_);
    ++wakes_;
    woken_.notify_all();
}

int64_t Judging::rejudge(const store::Filter& filter, const store::Cause& cause) {
    const auto count = store_.jobs.rejudge(filter, cause);
    wake();
    return count;
}

void Judging::rejudge(int64_t submission, const store::Cause& cause) {
    store_.jobs.rejudge(submission, cause);
    wake();
}

size_t Judging::count_postponed() const {
    const auto submissions = postponed.all();
    const auto exists = [&](int64_t submission) { return store_.submissions.find(submission).has_value(); };
    try {
        return static_cast<size_t>(std::ranges::count_if(submissions, exists));
    } catch (const store::StorageFailure&) {
        // The same shortage may keep the database from being read.
        return submissions.size();
    }
}

// Never for long: a problem may have been repaired, or room made on the disk.
void Judging::pause(const std::stop_token& stop, uint64_t wakes_seen) {
    std::unique_lock lock(mutex_);
    woken_.wait_for(lock, stop, std::chrono::seconds(1), [&] { return wakes_ != wakes_seen; });
}

void Judging::complain(const std::string& trouble) {
    const std::lock_guard lock(mutex_);
    if (store::now() > last_complaint_ + between_complaints) {
        last_complaint_ = store::now();
        log_("judging has to wait: " + trouble);
    }
}

void Judging::postpone(const store::Job& job, const std::string& cause) {
    postponed.add(job.submission_id);
    complain(cause);
}

// Nothing where the job's problem is not to be had just now. The task has no problem where it never will be.
std::optional<Judging::Task> Judging::task_for(const store::Job& job) {
    const auto listing = catalog_.find_fresh(job.problem);
    if (!catalog_.fault().empty() ||
        (listing ? !listing->loaded || listing->is_being_edited
                 : std::ranges::count(catalog_.missing(), job.problem, &store::SeenProblem::key) > 0)) {
        return std::nullopt;
    }
    try {
        return listing ? Task{job, listing->loaded, listing->loaded->version()} : Task{job};
    } catch (const ProblemChanged&) {
        return std::nullopt;
    }
}

std::optional<Judging::Task> Judging::try_next(store::HeldBack held_back) {
    return_stray_jobs();
    held_back.submissions = postponed.resting();
    const auto unserved = catalog_.unserved();
    held_back.problems.insert(held_back.problems.end(), unserved.begin(), unserved.end());
    while (catalog_.fault().empty()) {
        const auto job = store_.jobs.take(held_back);
        if (!job) {
            break;
        }
        try {
            auto task = task_for(*job);
            if (!task) {
                store_.jobs.put_back(job->id);
                held_back.problems.push_back(job->problem);
            } else if (task->loaded && job->starts <= most_starts) {
                return task;
            } else {
                const auto sentence =
                    task->loaded ? fmt::format("Judging was cut short {} times, and has been given up.", most_starts)
                                 : "The problem is no longer in the course.";
                store_.jobs.record(job->id, judge_error(*job, task->loaded.get(), sentence), "", "");
                postponed.remove(job->submission_id);
            }
        } catch (const std::exception& error) {
            postpone(*job, error.what());
            const std::lock_guard lock(strays_mutex_);
            strays_.push_back(job->id);
            throw;
        }
    }
    return std::nullopt;
}

bool Judging::finish(const Task& task, Result result, const std::string& machine, double seconds,
                     const std::stop_token& stop) {
    const auto& job = task.job;
    if (result.is_host_shortage) {
        postpone(job, result.message);
        put_back(job.id, stop);
        return false;
    }
    if (result.language.empty() && !job.submission.refusal.empty()) {
        result.language = job.submission.language;
    }
    if (result.verdict == Verdict::judge_error) {
        log_(fmt::format("judge error in {}: {}", result.problem, result.message));
    }
    postponed.remove(job.submission_id);
    const bool awaits_explanation = !task.explains_at_once() && may_be_explained(result) &&
                                    task.loaded->grader.harness().runtime().options().explain;
    const bool is_stored = keep_trying(
        [&] { return store_.jobs.record(job.id, result, machine, task.version, awaits_explanation); }, stop);
    if (is_stored && awaits_explanation) {
        explanations.ask_for(job.submission_id);
    }
    if (is_stored) {
        metrics.record(job, store::without_partial_score(std::move(result)).verdict, seconds);
    }
    return is_stored;
}

bool Judging::is_explaining(int64_t submission, const store::Judgement& judgement) {
    if (!judgement.awaits_explanation) {
        return false;
    }
    const bool was_lost = !explanations.is_unsettled(submission);
    const bool is_in_line = explanations.ask_for(submission);
    if (was_lost && is_in_line) {
        wake();
    }
    return is_in_line;
}

void Judging::put_back(int64_t job, const std::stop_token& stop) {
    const auto write = [&] {
        store_.jobs.put_back(job);
        return true;
    };
    keep_trying(write, stop);
}

bool Judging::keep_trying(const std::function<bool()>& write, const std::stop_token& stop) {
    do {
        try {
            return write();
        } catch (const std::exception& error) {
            complain(error.what());
        }
        pause(stop, wakes_);
    } while (!stop.stop_requested());
    return false;
}

} // namespace judge::service
