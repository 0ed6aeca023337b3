#include "judge/service/judging.hpp"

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
    : store_(store), catalog_(catalog), log_(std::move(log)) {
    store_.jobs.recover();
}

void Judging::wake() {
    const std::lock_guard lock(mutex_);
    ++wakes_;
    woken_.notify_all();
}

int64_t Judging::rejudge(const store::Filter& filter) {
    const auto count = store_.jobs.rejudge(filter);
    wake();
    return count;
}

void Judging::rejudge(int64_t submission) {
    store_.jobs.rejudge(submission);
    wake();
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

std::optional<Judging::Task> Judging::try_next(store::HeldBack held_back) {
    for (const auto& listing : catalog_.all()) {
        if (!listing.loaded) {
            held_back.problems.push_back(listing.key);
        }
    }
    while (catalog_.fault().empty()) {
        auto job = store_.jobs.take(held_back);
        if (!job) {
            break;
        }
        const auto listing = catalog_.find_fresh(job->problem);
        if (!catalog_.fault().empty() || (listing && (!listing->loaded || listing->is_being_edited))) {
            store_.jobs.put_back(job->id);
            held_back.problems.push_back(job->problem);
        } else if (!listing) {
            store_.jobs.record(job->id, judge_error(*job, nullptr, "The problem is no longer in the course."), "");
        } else if (job->starts > most_starts) {
            const auto sentence = fmt::format("Judging was cut short {} times, and has been given up.", most_starts);
            store_.jobs.record(job->id, judge_error(*job, listing->loaded.get(), sentence), "");
        } else {
            return Task{std::move(*job), listing->loaded};
        }
    }
    return std::nullopt;
}

std::optional<Judging::Task> Judging::next(const std::stop_token& stop, const store::HeldBack& held_back) {
    while (!stop.stop_requested()) {
        const uint64_t wakes_seen = wakes_;
        try {
            if (auto task = try_next(held_back)) {
                return task;
            }
        } catch (const std::exception& error) {
            complain(error.what());
        }
        pause(stop, wakes_seen);
    }
    return std::nullopt;
}

bool Judging::finish(int64_t job, const Result& result, const std::string& machine, const std::stop_token& stop) {
    if (result.verdict == Verdict::judge_error) {
        log_(fmt::format("judge error in {}: {}", result.problem, result.message));
    }
    return keep_trying([&] { return store_.jobs.record(job, result, machine); }, stop);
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
