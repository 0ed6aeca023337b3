#pragma once

#include "judge/service/catalog.hpp"
#include "judge/store/standings.hpp"

namespace judge::service {

// A reason why a grade may not be the one that the work deserves.
enum class Doubt { waiting, judge_error, incomplete, rejudge_failed, outdated, problem_broken, problem_missing };

enum class GradeStatus {
    // Nothing was handed in.
    missing,
    // No submission has a score.
    unjudged,
    // One has, but there is a doubt.
    provisional,
    // Only late work has a score.
    late,
    judged
};

// As the exports spell them.
std::string_view name_of(Doubt doubt);
std::string_view name_of(GradeStatus status);

// A problem as the gradebook has it.
struct GradeColumn {
    enum class State { served, broken, missing };

    std::string id;
    std::string key;
    State state = State::served;
    // Of a problem that is served.
    std::optional<double> max_score;
};

// What one student has earned on one problem.
struct Grade {
    GradeStatus status = GradeStatus::missing;
    std::vector<Doubt> doubts;
    // Both are absent unless a submission that came in time has a score.
    std::optional<Verdict> verdict;
    std::optional<double> score;
    std::optional<double> max_score;
    // Where a late submission did better.
    std::optional<double> late_score;
    int64_t attempts = 0;
};

// The one place that decides what a grade is, and whether it can be relied on.
Grade decide_grade(const store::Standing& standing, const GradeColumn& column);

// A student's grades, added up.
struct Total {
    double score = 0;
    // Whether any of them has a doubt.
    bool is_provisional = false;
};
Total total_of(const std::vector<Grade>& grades);

// Each doubt that submissions give rise to, with their number.
std::vector<std::pair<Doubt, int64_t>> counted_doubts(const store::Unsettled& unsettled);

// The course as it is when this is made. Grades are read one student at a time, so that no class has to fit in memory.
class Gradebook {
public:
    Gradebook(Catalog& catalog, const store::Standings& standings);

    // A problem that is broken keeps its column, and so does a missing one that students have worked on.
    [[nodiscard]] const std::vector<GradeColumn>& columns() const { return columns_; }
    // One for each column.
    [[nodiscard]] std::vector<Grade> grades_of(const store::User& student) const;
    // By problem.
    [[nodiscard]] std::map<std::string, store::Unsettled> unsettled(store::Standings::Whose whose) const;

private:
    const store::Standings& standings_;
    std::vector<GradeColumn> columns_;
    store::Versions versions_;
};

// Gives a version to the scores from before versions were recorded. Those that it cannot reach count as outdated.
void assume_versions(const Catalog& catalog, store::Submissions& submissions, const Log& log);

} // namespace judge::service
