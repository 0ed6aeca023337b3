#include "judge/service/site_comparisons.hpp"

#include "judge/base/hash.hpp"
#include "judge/similarity/admission.hpp"
#include "judge/similarity/comparison.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>
#include <sys/resource.h>
#include <unistd.h>

namespace judge::service {

SiteComparisons::SiteComparisons(const Languages& languages, const store::Submissions& submissions,
                                 const store::Accounts& accounts, Log log)
    : languages_(languages), submissions_(submissions), accounts_(accounts), log_(std::move(log)),
      worker_([this](const std::stop_token& stop) { work(stop); }) {}

// Each student's best, and of equals the latest.
std::vector<store::SubmissionSummary> SiteComparisons::submissions_to_compare(const std::string& problem_key) const {
    std::map<int64_t, store::SubmissionSummary> best;
    for (auto& one : submissions_.list({.problem = problem_key, .limit = INT64_MAX})) {
        if (auto& known = best[one.user.id]; known.id == 0 || one.score > known.score) {
            known = std::move(one);
        }
    }
    std::vector<store::SubmissionSummary> chosen;
    for (const auto& student : accounts_.students()) {
        if (const auto found = best.find(student.id); found != best.end()) {
            chosen.push_back(std::move(found->second));
        }
    }
    return chosen;
}

// The work of an account that has been deleted must not be shown any more.
void SiteComparisons::forget_work_of_leavers() {
    std::set<std::string> names;
    std::ranges::transform(accounts_.students(), std::inserter(names, names.end()), &store::User::name);
    const auto has_left = [&](const similarity::Work& work) { return !names.contains(work.students.front().id); };
    const std::scoped_lock lock(mutex_);
    for (auto& [key, entry] : by_problem_) {
        if (entry.state.report && std::ranges::any_of(entry.state.report->findings.front().exercise.works, has_left)) {
            entry.state.report.reset();
            entry.submissions_hash.clear();
        }
    }
}

SiteComparisons::State SiteComparisons::look_at(const std::shared_ptr<LoadedProblem>& problem) {
    forget_work_of_leavers();
    Job job{problem, submissions_to_compare(problem->key)};
    Hasher hasher;
    for (const auto& one : job.submissions) {
        hasher.add(fmt::format("{} {} {}", one.id, one.score.value_or(-1), one.version)).add(one.user.shown_name());
    }
    const auto hash = hasher.hex();
    const std::scoped_lock lock(mutex_);
    auto& entry = by_problem_[problem->key];
    entry.last_use = ++uses_;
    if (!entry.state.fault.empty()) {
        return std::exchange(entry, {}).state;
    }
    if (!entry.state.is_pending && (entry.submissions_hash != hash || entry.problem.lock() != problem)) {
        entry.problem = problem;
        entry.submissions_hash = hash;
        entry.state.is_pending = true;
        jobs_.push_back(std::move(job));
        has_job_.notify_one();
    }
    return entry.state;
}

SiteComparisons::State SiteComparisons::last_of(const std::string& problem_key) {
    forget_work_of_leavers();
    const std::scoped_lock lock(mutex_);
    const auto found = by_problem_.find(problem_key);
    return found == by_problem_.end() ? State() : found->second.state;
}

similarity::Report SiteComparisons::compare(const Job& job) const {
    similarity::Report report;
    auto exercise = similarity::exercise_of(job.problem->problem, languages_);
    for (const auto& one : job.submissions) {
        const auto path = fmt::format("submission {} of {}", one.id, one.user.name);
        if (auto refusal = submissions_.refusal(one.id); !refusal.empty()) {
            report.skipped.push_back({path, std::move(refusal)});
            continue;
        }
        similarity::Work work{.students = {{one.user.name, one.user.shown_name()}},
                              .files = submissions_.files(one.id),
                              .language = one.language};
        for (const auto& file : work.files) {
            work.file_paths.push_back(path + ": " + file.name);
        }
        if (const auto judged = one.verdict == Verdict::accepted ? std::nullopt : submissions_.judgement(one.id)) {
            work.wrong_answer = similarity::wrong_answer_of(judged->result);
        }
        similarity::admit_files(work, languages_, report.skipped);
        exercise.works.push_back(std::move(work));
    }
    similarity::compare(std::move(exercise), languages_, {}, report);
    return report;
}

// A report holds the sources of a whole class.
void SiteComparisons::forget_oldest() {
    constexpr size_t most_reports_kept = 8;
    if (by_problem_.size() > most_reports_kept) {
        const auto oldest = std::ranges::min_element(by_problem_, {}, [](const auto& one) {
            return std::pair(one.second.state.is_pending, one.second.last_use);
        });
        by_problem_.erase(oldest);
    }
}

void SiteComparisons::work(const std::stop_token& stop) {
    // On Linux this holds for one thread.
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 19);
    std::unique_lock lock(mutex_);
    while (has_job_.wait(lock, stop, [&] { return !jobs_.empty(); }) && !stop.stop_requested()) {
        const auto job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        State state;
        try {
            state.report = std::make_shared<const similarity::Report>(compare(job));
        } catch (const std::exception& error) {
            state.fault = error.what();
            log_(fmt::format("cannot compare the submissions to {}: {}", job.problem->key, error.what()));
        }
        lock.lock();
        by_problem_[job.problem->key].state = std::move(state);
        forget_oldest();
    }
}

} // namespace judge::service
