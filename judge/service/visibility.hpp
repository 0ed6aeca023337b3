#pragma once

#include "judge/service/catalog.hpp"
#include "judge/store/submissions.hpp"

namespace judge::service {

// A problem with its opening time and its deadline.
struct ScheduledProblem {
    std::shared_ptr<LoadedProblem> loaded;
    store::Times times;
};

// Finds problems and submissions on behalf of a user, or of a stranger, and gives only what they may see. Any thread
// may use it.
class Visibility {
public:
    Visibility(Catalog& catalog, const store::Timetable& timetable, const store::Submissions& submissions)
        : catalog_(catalog), timetable_(timetable), submissions_(submissions) {}

    // Both throw Refusal for what does not exist, and the same one for what this user may not see.
    [[nodiscard]] ScheduledProblem problem(const std::optional<store::User>& user, std::string_view id) const;
    [[nodiscard]] store::SubmissionSummary submission(const store::User& user, int64_t id) const;
    // Those that are broken are left out.
    [[nodiscard]] std::vector<ScheduledProblem> problems(const std::optional<store::User>& user) const;

private:
    Catalog& catalog_;
    const store::Timetable& timetable_;
    const store::Submissions& submissions_;
};

} // namespace judge::service
