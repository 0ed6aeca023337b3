#pragma once

#include "judge/service/catalog.hpp"
#include "judge/store/store.hpp"

namespace judge::service {

// A problem as the gradebook has it.
struct GradeColumn {
    std::string id;
    std::string key;
    // Absent for one that is missing.
    std::optional<CatalogEntry> listing;
};

// Gathers what grades rest on, and has judge/course decide them. It holds the course as it was when it was made.
// Grades are read one student at a time, so that no class has to fit in memory. For one thread at a time.
class Gradebook {
public:
    // It may be a second behind the course's files.
    Gradebook(const Catalog& catalog, const store::Store& store);
    // Looks at the files first.
    static Gradebook of_latest_files(Catalog& catalog, const store::Store& store);

    [[nodiscard]] const PlanInForce& rules() const { return *rules_; }
    [[nodiscard]] const course::Plan& plan() const { return rules_->plan; }
    // A problem that is broken keeps its column, and so does a missing one that students have worked on.
    [[nodiscard]] const std::vector<GradeColumn>& columns() const { return columns_; }
    // Null unless it is served.
    [[nodiscard]] const Problem* problem(const std::string& key) const;
    [[nodiscard]] const std::string& version_of(const std::string& key) const;
    // Whether students can see it now.
    [[nodiscard]] bool is_open(const std::string& key) const;

    // One for each column.
    [[nodiscard]] std::vector<course::ProblemGrade> grades_of(const store::User& student) const;
    // The student's view has no marks until they are released, and no id for a problem that is not open.
    [[nodiscard]] course::AssignmentGrade grade_of(const store::User& student, const course::Assignment& assignment,
                                                   View view) const;
    [[nodiscard]] bool is_released(const course::Assignment& assignment) const;
    // By problem.
    [[nodiscard]] std::map<std::string, store::Unsettled> unsettled(store::Standings::Whose whose) const;

private:
    [[nodiscard]] course::ProblemTimes times_of(const std::string& key) const;
    [[nodiscard]] course::ProblemWork work_on(const std::string& key, store::Attempts& attempts) const;
    [[nodiscard]] store::IsOutdated outdated_test() const;

    const store::Store& store_;
    std::shared_ptr<const PlanInForce> rules_;
    std::map<std::string, course::ProblemTimes> timetable_;
    std::vector<GradeColumn> columns_;
    std::map<std::string, size_t> column_of_key_;
    // Finding one means reading all the problem's tests, so it waits until a score is met.
    mutable store::Versions versions_;
};

// Gives a version to the scores from before versions were recorded. Those that it cannot reach count as outdated.
void assume_versions(const Catalog& catalog, store::Submissions& submissions, const Log& log);

} // namespace judge::service
