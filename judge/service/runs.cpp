#include "judge/service/runs.hpp"

#include "judge/base/hash.hpp"
#include "judge/service/refusal.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::service {
namespace {

// Of one user.
constexpr size_t most_runs_kept = 8;
constexpr size_t most_runs_at_once = 2;

constexpr store::Time longest_run_wait = store::Time{5} * 60'000;
constexpr store::Time run_lifetime = 2 * longest_run_wait;

std::shared_ptr<const TrialResult> failed_run(const Run& run, const std::string& sentence) {
    return std::make_shared<const TrialResult>(
        TrialResult{{.problem = run.loaded->problem.id, .language = run.submission.language, .message = sentence}});
}

} // namespace

void Runs::expire(store::Time at) {
    std::erase_if(entries_, [&](const Entry& entry) { return at > entry.added + run_lifetime; });
    for (auto& entry : entries_) {
        if (!entry.tried && at > entry.added + longest_run_wait) {
            entry.tried = failed_run(*entry.run, "No machine finished this run within five minutes. Try again.");
            entry.is_running = false;
        }
    }
}

std::string Runs::add(Run run, store::Time at) {
    const std::lock_guard lock(mutex_);
    expire(at);
    const auto is_own = [&](const Entry& entry) { return entry.run->user == run.user; };
    if (static_cast<size_t>(std::ranges::count_if(entries_, is_own)) >= most_runs_kept) {
        const auto ended = std::ranges::find_if(entries_, [&](const Entry& one) { return is_own(one) && one.tried; });
        if (ended == entries_.end()) {
            throw Refusal(Refusal::Reason::too_many_submissions,
                          fmt::format("You have {} runs under way. Wait until one has ended.", most_runs_kept), 1);
        }
        entries_.erase(ended);
    }
    auto turn = turn_;
    for (const auto& entry : entries_) {
        turn = is_own(entry) ? std::max(turn, entry.turn + 1) : turn;
    }
    run.id = random_word();
    entries_.push_back({{std::make_shared<const Run>(std::move(run))}, at, turn});
    return entries_.back().run->id;
}

std::optional<Runs::State> Runs::find(const std::string& id, int64_t user) {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return entry.run->user == user && entry.run->id == id; });
    return found == entries_.end() ? std::nullopt : std::optional<State>(*found);
}

std::shared_ptr<const Run> Runs::take(store::Time at) {
    const std::lock_guard lock(mutex_);
    expire(at);
    std::map<int64_t, size_t> running;
    for (const auto& entry : entries_) {
        if (entry.is_running) {
            ++running[entry.run->user];
        }
    }
    Entry* next = nullptr;
    for (auto& entry : entries_) {
        if (!entry.tried && !entry.is_running && running[entry.run->user] < most_runs_at_once &&
            (next == nullptr || entry.turn < next->turn)) {
            next = &entry;
        }
    }
    if (next == nullptr) {
        return nullptr;
    }
    turn_ = std::max(turn_, next->turn);
    next->is_running = true;
    return next->run;
}

void Runs::finish(const Run& run, TrialResult tried) {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.run->id == run.id; });
    if (found != entries_.end() && !found->tried) {
        found->tried = std::make_shared<const TrialResult>(std::move(tried));
        found->is_running = false;
    }
}

void Runs::fail(const Run& run, const std::string& sentence) {
    finish(run, *failed_run(run, sentence));
}

size_t Runs::count_running() {
    const std::lock_guard lock(mutex_);
    return static_cast<size_t>(std::ranges::count_if(entries_, &Entry::is_running));
}

} // namespace judge::service
