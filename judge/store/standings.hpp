#pragma once

#include "judge/course/grade.hpp"
#include "judge/store/submissions.hpp"

namespace judge::store {

// The present version of each problem that has one.
using Versions = std::map<std::string, std::string>;

// Whether a score that was given for this version of a problem is for another than the present one.
using IsOutdated = std::function<bool(const std::string& problem, const std::string& version)>;

// How many submissions give rise to each doubt. One may give rise to several.
using Unsettled = std::map<course::Doubt, int64_t>;

// How one user has done on one problem, whenever the work came.
struct Standing {
    int64_t attempts = 0;
    bool is_solved = false;
    std::optional<double> best_score;
};

using Attempts = std::map<std::string, std::vector<course::Attempt>>;

// Each map is by problem.
class Standings {
public:
    enum class Whose { students, everyone };

    explicit Standings(Database& database) : database_(database) {}

    [[nodiscard]] std::map<std::string, Standing> of(const User& user) const;
    // All that a grade rests on, the earliest first: on any problem, or on these.
    [[nodiscard]] Attempts attempts_of(const User& user, const IsOutdated& is_outdated) const;
    [[nodiscard]] Attempts attempts_of(const User& user, const IsOutdated& is_outdated,
                                       const std::vector<std::string>& problems) const;
    // By the user's id: when they last handed in work for one of these.
    [[nodiscard]] std::map<int64_t, Time> latest_work(const std::vector<std::string>& problems) const;
    [[nodiscard]] std::map<std::string, Unsettled> unsettled(const Versions& versions, Whose whose) const;
    [[nodiscard]] std::map<std::string, int64_t> count_students_who_solved() const;
    [[nodiscard]] bool has_work(const std::string& problem, Whose whose) const;

private:
    Database& database_;
};

// Each belongs in the transaction that made the change: a new submission, or a new result.
void count_attempt(Connection& db, const std::string& problem, int64_t user);
void refresh_standing(Connection& db, int64_t submission);

} // namespace judge::store
