#include "judge/service/visibility.hpp"

#include "judge/base/display.hpp"
#include "judge/service/refusal.hpp"

namespace judge::service {
namespace {

bool reads_all_work(const std::optional<store::User>& user) {
    return user && user->may(course::Right::read_all_work);
}

bool is_open_to(const std::optional<store::User>& user, const course::Schedule& schedule) {
    return reads_all_work(user) || schedule.is_open(store::now());
}

bool is_open_to(const store::User& user, const course::Assignment& assignment) {
    return reads_all_work(user) || assignment.has_opened(store::now());
}

} // namespace

course::Extensions Visibility::extensions_of(const std::optional<store::User>& user, const course::Plan& plan) const {
    return user && !plan.assignments.empty() ? store_.extensions.of(*user) : course::Extensions();
}

ScheduledProblem Visibility::problem(const std::optional<store::User>& user, std::string_view id) const {
    auto listing = catalog_.find(id);
    // Looking at the files is work that a stranger may not cause.
    if (user && (!listing || !listing->loaded)) {
        listing = catalog_.find_fresh(id);
    }
    // Only now, since finding a new problem may have put it on hold.
    const auto rules = catalog_.plan();
    const auto key = listing ? listing->key : "";
    const auto times = store_.timetable.of(key);
    const auto schedule = rules->schedule(key, times, extensions_of(user, rules->plan));
    if (!listing || !is_open_to(user, schedule)) {
        throw Refusal(Refusal::Reason::not_found, "The course has no problem " + in_quotes(id) + ".");
    }
    if (!listing->loaded) {
        throw Refusal(Refusal::Reason::problem_broken, user && user->may(course::Right::manage)
                                                           ? "This problem is broken:\n" + listing->fault
                                                           : "This problem is being repaired. Try again later.");
    }
    return {listing->loaded, schedule, times.first_seen, rules};
}

std::vector<ScheduledProblem> Visibility::problems(const std::optional<store::User>& user) const {
    const auto listings = catalog_.all();
    const auto rules = catalog_.plan();
    const auto extensions = extensions_of(user, rules->plan);
    auto timetable = store_.timetable.all();
    std::vector<ScheduledProblem> seen;
    for (const auto& listing : listings) {
        const auto& times = timetable[listing.key];
        if (auto schedule = rules->schedule(listing.key, times, extensions);
            listing.loaded && is_open_to(user, schedule)) {
            seen.push_back({listing.loaded, std::move(schedule), times.first_seen, rules});
        }
    }
    return seen;
}

std::vector<std::string> Visibility::closed_problems(const store::User& user) const {
    const auto rules = catalog_.plan();
    auto timetable = store_.timetable.all();
    for (const auto& assignment : rules->plan.assignments) {
        for (const auto& problem : assignment.problems) {
            timetable.try_emplace(problem.key);
        }
    }
    std::vector<std::string> keys;
    for (const auto& [key, times] : timetable) {
        if (!is_open_to(user, rules->schedule(key, times))) {
            keys.push_back(key);
        }
    }
    return keys;
}

const course::Assignment& Visibility::assignment(const store::User& user, const course::Plan& plan,
                                                 std::string_view id) {
    const auto* found = plan.find(id);
    if (found == nullptr || !is_open_to(user, *found)) {
        // A platform may show its link early. The answer must not tell which of the two it is.
        const auto* end = user.may(course::Right::read_all_work) ? "." : ", or it has not opened yet.";
        throw Refusal(Refusal::Reason::not_found, "The course has no assignment " + in_quotes(id) + end);
    }
    return *found;
}

std::vector<const course::Assignment*> Visibility::assignments(const store::User& user, const course::Plan& plan) {
    std::vector<const course::Assignment*> seen;
    for (const auto& assignment : plan.assignments) {
        if (is_open_to(user, assignment)) {
            seen.push_back(&assignment);
        }
    }
    return seen;
}

course::Schedule Visibility::schedule_of(const store::SubmissionSummary& entry) const {
    const auto rules = catalog_.plan();
    return rules->schedule(entry.problem, store_.timetable.of(entry.problem), extensions_of(entry.user, rules->plan));
}

std::vector<course::Lateness> Visibility::lateness_of(const std::vector<store::SubmissionSummary>& entries) const {
    const auto rules = catalog_.plan();
    std::map<std::string, course::ProblemTimes> times;
    std::vector<course::Lateness> found;
    for (const auto& entry : entries) {
        if (!times.contains(entry.problem)) {
            times[entry.problem] = store_.timetable.of(entry.problem);
        }
        const auto with = [&](const course::Extensions& extensions) {
            return rules->schedule(entry.problem, times[entry.problem], extensions).lateness(entry.submitted);
        };
        // No extension makes work late.
        const auto unextended = with({});
        found.push_back(unextended.is_late() ? with(extensions_of(entry.user, rules->plan)) : unextended);
    }
    return found;
}

store::SubmissionSummary Visibility::submission(const store::User& user, int64_t id) const {
    const auto entry = store_.submissions.find(id);
    const bool is_own = entry && entry->user.id == user.id;
    if (!entry || !(reads_all_work(user) || (is_own && is_open_to(user, schedule_of(*entry))))) {
        throw Refusal(Refusal::Reason::not_found, "You have no such submission.");
    }
    return *entry;
}

} // namespace judge::service
