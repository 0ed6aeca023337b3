#include "judge/service/submission_intake.hpp"

#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/course/sentences.hpp"
#include "judge/grading/trial/trial_runs.hpp"
#include "judge/service/refusal.hpp"
#include "judge/service/uploads.hpp"

#include <fmt/format.h>

namespace judge::service {
namespace {

// A refused submission up to the first size is stored whole, so that a rejudge can accept it once the problem's limit
// or its languages have changed. Of a larger one, the second size is kept.
constexpr size_t largest_refused_stored_whole = 256 * kibibyte;
constexpr size_t kept_of_refused = 16 * kibibyte;

size_t stored_size(const Submission& submission) {
    size_t size = 0;
    for (const auto& [name, content] : submission.files) {
        size += name.size() + content.size();
    }
    return size;
}

std::vector<SourceFile> start_of(const std::vector<SourceFile>& files) {
    std::vector<SourceFile> kept;
    for (size_t i = 0, size = 0; i < files.size() && size < kept_of_refused; ++i) {
        kept.push_back({files[i].name, std::string(first_bytes(files[i].content, kept_of_refused - size))});
        size += kept.back().name.size() + kept.back().content.size();
    }
    return kept;
}

// An archive that cannot be opened stays as it is, for judging to refuse.
void open_only_archive(Submission& submission, const Languages& languages) {
    try {
        if (submission.files.size() == 1 && is_archive_name(submission.files.front().name)) {
            auto files = unpack(submission.files, languages).files;
            submission.files = files.empty() ? submission.files : files;
        }
    } catch (const Rejection&) { // NOLINT(bugprone-empty-catch)
    }
}

// Finds the language, and keeps only the start of a large submission that judging is sure to refuse.
Submission as_stored(Submission submission, const Languages& languages, const Problem& problem) {
    open_only_archive(submission, languages);
    try {
        const auto sources = read_answer(submission, languages, asked_by(problem, languages));
        submission.language = sources.language->id;
        if (sources.size > problem.limits.source) {
            throw Rejection(fmt::format("The source is {} bytes, which is more than the limit of {}.", sources.size,
                                        format_size(problem.limits.source)));
        }
    } catch (const Rejection& rejection) {
        if (stored_size(submission) > largest_refused_stored_whole) {
            submission.refusal = rejection.what();
            submission.files = start_of(submission.files);
        }
    }
    return submission;
}

} // namespace

SubmissionIntake::SubmissionIntake(const Languages& languages, store::Submissions& submissions, Judging& judging,
                                   size_t most_a_minute, size_t most_runs_a_minute)
    : languages_(languages), submissions_(submissions), judging_(judging), most_a_minute_(most_a_minute),
      rate_(most_a_minute, 60'000), most_runs_a_minute_(most_runs_a_minute), run_rate_(most_runs_a_minute, 60'000) {}

int64_t SubmissionIntake::hand_in(const store::User& user, const ScheduledProblem& problem, Submission submission) {
    const auto received = store::now();
    const auto& loaded = problem.loaded;
    if (user.is_student() && problem.schedule.lateness(received).is_refused) {
        throw Refusal(Refusal::Reason::deadline_passed,
                      late_notice(problem.schedule, received, problem.rules->plan.zone));
    }
    if (!submission.language.empty()) {
        submission.language = languages_.at(submission.language).id;
    }
    if (const int wait = rate_.count(std::to_string(user.id)); wait > 0) {
        throw Refusal(Refusal::Reason::too_many_submissions,
                      fmt::format("You can send {} submissions a minute. Try again in {} s.", most_a_minute_, wait),
                      wait);
    }
    const auto id =
        submissions_.add(user, loaded->key, as_stored(std::move(submission), languages_, loaded->problem), received);
    judging_.wake();
    return id;
}

std::string SubmissionIntake::try_out(const store::User& user, const ScheduledProblem& problem, Submission submission,
                                      Trial trial) {
    const auto& loaded = problem.loaded;
    if (!submission.language.empty()) {
        submission.language = languages_.at(submission.language).id;
    }
    if (const int wait = run_rate_.count(std::to_string(user.id)); wait > 0) {
        throw Refusal(Refusal::Reason::too_many_submissions,
                      fmt::format("You can start {} runs a minute. Try again in {} s.", most_runs_a_minute_, wait),
                      wait);
    }
    check_trial(loaded->problem, languages_, trial);
    const auto id = judging_.runs.add({.user = user.id,
                                       .loaded = loaded,
                                       .submission = as_stored(std::move(submission), languages_, loaded->problem),
                                       .trial = std::move(trial)});
    judging_.wake();
    return id;
}

} // namespace judge::service
