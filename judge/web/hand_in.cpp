#include "judge/web/hand_in.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/language/sources.hpp"
#include "judge/web/times.hpp"

#include <fmt/core.h>

namespace judge::web {

int64_t hand_in(const Visit& visit, const Exercise& exercise, Submission submission) {
    auto& site = visit.site;
    const auto received = store::now();
    const auto times = site.store.timetable.of(exercise.key);
    if (times.refuses_late && times.is_late(received) && !visit.is_instructor()) {
        throw Refusal(403, fmt::format("The deadline was {}, and this problem takes no late submissions.",
                                       shown_time(times.deadline)));
    }
    const auto& languages = site.runtime.languages();
    if (!submission.language.empty()) {
        submission.language = languages.at(submission.language).id;
    }
    if (const int wait = site.submission_rate.count(std::to_string(visit.user->id)); wait > 0) {
        throw Refusal(429,
                      fmt::format("You can send {} submissions a minute. Try again in {} s.",
                                  site.options.submissions_a_minute, wait),
                      wait);
    }
    try {
        submission.language = read_sources(submission, languages, exercise.problem.id).language->id;
    } catch (const Rejection&) { // NOLINT(bugprone-empty-catch): judging meets it again, and gives a CE.
    }
    const auto id = site.store.submissions.add(*visit.user, exercise.key, submission, received);
    site.judging.wake();
    return id;
}

store::Filter filter_of(const Visit& visit, const Form& fields) {
    store::Filter filter{.verdict = verdict_with_code(fields["verdict"]),
                         .before = parse_integer(fields["before"]),
                         .for_student = !visit.is_instructor()};
    if (!filter.verdict && !fields["verdict"].empty()) {
        throw Refusal(400, "There is no verdict " + in_quotes(fields["verdict"]) + ".");
    }
    if (!fields["problem"].empty()) {
        filter.problem = fold_case(fields["problem"]);
    }
    if (!visit.is_instructor()) {
        filter.user = visit.user->id;
    } else if (!fields["user"].empty()) {
        filter.user = visit.site.store.accounts.named(fields["user"]).value_or(store::User()).id;
    }
    return filter;
}

std::string_view name_of(store::Status status) {
    return status == store::Status::queued ? "queued" : status == store::Status::running ? "running" : "done";
}

} // namespace judge::web
