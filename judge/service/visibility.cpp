#include "judge/service/visibility.hpp"

#include "judge/base/display.hpp"
#include "judge/service/refusal.hpp"

namespace judge::service {
namespace {

bool is_open_to(const std::optional<store::User>& user, const store::Times& times) {
    return (user && user->is_instructor) || times.has_opened(store::now());
}

} // namespace

ScheduledProblem Visibility::problem(const std::optional<store::User>& user, std::string_view id) const {
    auto listing = catalog_.find(id);
    // Looking at the files is work that a stranger may not cause.
    if (user && (!listing || !listing->loaded)) {
        listing = catalog_.find_fresh(id);
    }
    const auto times = listing ? timetable_.of(listing->key) : store::Times();
    if (!listing || !is_open_to(user, times)) {
        throw Refusal(Refusal::Reason::not_found, "The course has no problem " + in_quotes(id) + ".");
    }
    if (!listing->loaded) {
        throw Refusal(Refusal::Reason::problem_broken, user && user->is_instructor
                                                           ? "This problem is broken:\n" + listing->fault
                                                           : "This problem is being repaired. Try again later.");
    }
    return {listing->loaded, times};
}

std::vector<ScheduledProblem> Visibility::problems(const std::optional<store::User>& user) const {
    auto timetable = timetable_.all();
    std::vector<ScheduledProblem> seen;
    for (const auto& listing : catalog_.all()) {
        const auto& times = timetable[listing.key];
        if (listing.loaded && is_open_to(user, times)) {
            seen.push_back({listing.loaded, times});
        }
    }
    return seen;
}

store::SubmissionSummary Visibility::submission(const store::User& user, int64_t id) const {
    const auto entry = submissions_.find(id);
    const bool is_own = entry && entry->user.id == user.id;
    if (!entry || !(user.is_instructor || (is_own && is_open_to(user, timetable_.of(entry->problem))))) {
        throw Refusal(Refusal::Reason::not_found, "You have no such submission.");
    }
    return *entry;
}

} // namespace judge::service
