#include "judge/service/explanations.hpp"

#include <algorithm>

namespace judge::service {
namespace {

constexpr size_t longest_calm_line = 32;
constexpr store::Time longest_wait_for_one = store::Time{2} * 60'000;
// A page that waits asks at least every two seconds.
constexpr store::Time awaited_after_asking = 6000;

// With the first judging's times and memory, which lists have shown already.
std::optional<Result> with_same_grade(const Result& stored, Result explained) {
    const auto counted = store::without_partial_score(explained);
    const auto same_test = [](const TestResult& one, const TestResult& other) {
        return one.name == other.name && one.verdict == other.verdict && one.score == other.score;
    };
    if (counted.verdict != stored.verdict || counted.score != stored.score || counted.max_score != stored.max_score ||
        !std::ranges::equal(counted.tests, stored.tests, same_test)) {
        return std::nullopt;
    }
    for (size_t i = 0; i < stored.tests.size(); ++i) {
        explained.tests[i].cpu_ms = stored.tests[i].cpu_ms;
        explained.tests[i].wall_ms = stored.tests[i].wall_ms;
        explained.tests[i].memory_kib = stored.tests[i].memory_kib;
    }
    explained.machine = stored.machine;
    explained.time_scale = stored.time_scale;
    return explained;
}

} // namespace

bool may_be_explained(const Result& result) {
    return is_failure(result.verdict) && result.verdict != Verdict::compile_error &&
           result.verdict != Verdict::judge_error;
}

bool Explanations::ask_for(int64_t submission, store::Time at) {
    const std::lock_guard lock(mutex_);
    if (unstorable_.contains(submission)) {
        return false;
    }
    if (asked_.emplace(submission, at).second || waiting_.contains(submission)) {
        waiting_[submission] = at;
    }
    crowded_at_ = waiting_.size() > longest_calm_line ? std::max(crowded_at_, at) : crowded_at_;
    return true;
}

bool Explanations::is_unsettled(int64_t submission) const {
    const std::lock_guard lock(mutex_);
    return asked_.contains(submission);
}

bool Explanations::is_coming_soon(int64_t submission, store::Time at) const {
    const std::lock_guard lock(mutex_);
    const auto found = asked_.find(submission);
    return found != asked_.end() && found->second > crowded_at_ && at < found->second + longest_wait_for_one;
}

std::optional<Explanations::Task> Explanations::task_for(int64_t submission) {
    try {
        const auto entry = store_.submissions.find(submission);
        const auto judgement = store_.submissions.judgement(submission);
        const auto listing = entry ? catalog_.find_fresh(entry->problem) : std::nullopt;
        if (judgement && judgement->awaits_explanation && listing && listing->loaded &&
            listing->present_version() == entry->version) {
            return Task{submission, listing->loaded, {store_.submissions.files(submission), entry->language}};
        }
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the verdict stands without an explanation
    }
    return std::nullopt;
}

std::optional<Explanations::Task> Explanations::take(store::Time at) {
    const auto is_awaited = [&](const auto& entry) { return at < entry.second + awaited_after_asking; };
    for (std::unique_lock lock(mutex_); !waiting_.empty(); lock.lock()) {
        const auto awaited = std::ranges::find_if(waiting_, is_awaited);
        const auto submission = waiting_.extract(awaited != waiting_.end() ? awaited : waiting_.begin()).key();
        lock.unlock();
        if (auto task = task_for(submission)) {
            return task;
        }
        settle(submission, std::nullopt);
    }
    return std::nullopt;
}

void Explanations::settle(int64_t submission, const std::optional<Result>& explained) {
    bool is_stored = true;
    try {
        const auto judgement = explained ? store_.submissions.judgement(submission) : std::nullopt;
        store_.jobs.record_explanation(submission,
                                       judgement ? with_same_grade(judgement->result, *explained) : std::nullopt);
    } catch (const std::exception&) {
        is_stored = false;
    }
    const std::lock_guard lock(mutex_);
    asked_.erase(submission);
    if (!is_stored) {
        unstorable_.insert(submission);
    }
}

} // namespace judge::service
