#pragma once

#include "judge/service/catalog.hpp"
#include "judge/store/store.hpp"

namespace judge::service {

// A problem with its times, as they are for one user.
struct ScheduledProblem {
    std::shared_ptr<LoadedProblem> loaded;
    course::Schedule schedule;
    std::optional<store::Time> first_seen;
    // What the schedule was made from.
    std::shared_ptr<const PlanInForce> rules;
};

// Finds problems, assignments and submissions on behalf of a user, or of a stranger, and gives only what they may see.
// Any thread may use it.
class Visibility {
public:
    Visibility(Catalog& catalog, const store::Store& store) : catalog_(catalog), store_(store) {}

    // These three throw Refusal for what does not exist, and the same one for what this user may not see.
    [[nodiscard]] ScheduledProblem problem(const std::optional<store::User>& user, std::string_view id) const;
    [[nodiscard]] store::SubmissionSummary submission(const store::User& user, int64_t id) const;
    static const course::Assignment& assignment(const store::User& user, const course::Plan& plan, std::string_view id);

    // Those that are broken are left out.
    [[nodiscard]] std::vector<ScheduledProblem> problems(const std::optional<store::User>& user) const;
    static std::vector<const course::Assignment*> assignments(const store::User& user, const course::Plan& plan);
    // The keys of the problems that this user may not know of.
    [[nodiscard]] std::vector<std::string> closed_problems(const store::User& user) const;

    // The times of a submission's problem, as they are for its author.
    [[nodiscard]] course::Schedule schedule_of(const store::SubmissionSummary& entry) const;
    // One for each. For a list, this reads far less than the above.
    [[nodiscard]] std::vector<course::Lateness> lateness_of(const std::vector<store::SubmissionSummary>& entries) const;

private:
    [[nodiscard]] course::Extensions extensions_of(const std::optional<store::User>& user,
                                                   const course::Plan& plan) const;

    Catalog& catalog_;
    const store::Store& store_;
};

} // namespace judge::service
