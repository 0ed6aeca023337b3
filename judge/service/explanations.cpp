#include "judge/service/explanations.hpp"

#include <algorithm>

namespace judge::service {
namespace {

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

std::optional<store::Time> Explanations::ask_for(int64_t submission) {
    const std::lock_guard lock(mutex_);
    if (unstorable_.contains(submission)) {
        return std::nullopt;
    }
    const auto [place, is_new] = asked_.emplace(submission, store::now());
    if (is_new) {
        waiting_.insert(submission);
    }
    return place->second;
}

std::optional<store::Time> Explanations::asked_at(int64_t submission) const {
    const std::lock_guard lock(mutex_);
    const auto found = asked_.find(submission);
    return found == asked_.end() ? std::nullopt : std::optional(found->second);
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

std::optional<Explanations::Task> Explanations::take() {
    for (std::unique_lock lock(mutex_); !waiting_.empty(); lock.lock()) {
        const auto submission = waiting_.extract(waiting_.begin()).value();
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
