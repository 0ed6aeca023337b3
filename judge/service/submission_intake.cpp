#include "judge/service/submission_intake.hpp"

#include "judge/language/sources.hpp"
#include "judge/service/local_time.hpp"
#include "judge/service/refusal.hpp"

#include <fmt/format.h>

namespace judge::service {

SubmissionIntake::SubmissionIntake(const Languages& languages, store::Submissions& submissions, Judging& judging,
                                   size_t most_a_minute)
    : languages_(languages), submissions_(submissions), judging_(judging), most_a_minute_(most_a_minute),
      rate_(most_a_minute, 60'000) {}

int64_t SubmissionIntake::hand_in(const store::User& user, const ScheduledProblem& problem, Submission submission) {
    const auto received = store::now();
    const auto& [loaded, times] = problem;
    if (times.refuses_late && times.is_late(received) && !user.is_instructor) {
        throw Refusal(Refusal::Reason::deadline_passed,
                      fmt::format("The deadline was {}, and this problem takes no late submissions.",
                                  shown_time(times.deadline)));
    }
    if (!submission.language.empty()) {
        submission.language = languages_.at(submission.language).id;
    }
    if (const int wait = rate_.count(std::to_string(user.id)); wait > 0) {
        throw Refusal(Refusal::Reason::too_many_submissions,
                      fmt::format("You can send {} submissions a minute. Try again in {} s.", most_a_minute_, wait),
                      wait);
    }
    try {
        submission.language = read_sources(submission, languages_, loaded->problem.id).language->id;
    } catch (const Rejection&) { // NOLINT(bugprone-empty-catch): judging meets it again, and gives a CE.
    }
    const auto id = submissions_.add(user, loaded->key, submission, received);
    judging_.wake();
    return id;
}

} // namespace judge::service
