#pragma once

#include "judge/store/submissions.hpp"

namespace judge::store {

// The present version of each problem that has one.
using Versions = std::map<std::string, std::string>;

// How many submissions lack a score for the problem as it is now, by cause. One may have several.
struct Unsettled {
    int64_t waiting = 0;
    int64_t judge_errors = 0;
    int64_t incomplete = 0;
    // These two have a score.
    int64_t failed_rejudges = 0;
    int64_t outdated = 0;

    bool operator==(const Unsettled&) const = default;
};

// How one user has done on one problem.
struct Standing {
    struct Best {
        // 0 where no submission has a score.
        int64_t submission = 0;
        std::optional<Verdict> verdict;
        std::optional<double> score;
        double max_score = 0;
    };

    std::string problem;
    int64_t user = 0;
    int64_t attempts = 0;
    bool is_solved = false;
    Best best;
    // Among those that came by the deadline: the grade.
    Best best_in_time;
    // Counted only where versions are given.
    Unsettled unsettled;
};

// Each map is by problem.
class Standings {
public:
    enum class Whose { students, everyone };

    explicit Standings(Database& database) : database_(database) {}

    [[nodiscard]] std::map<std::string, Standing> of(const User& user) const;
    [[nodiscard]] std::map<std::string, Standing> of(const User& user, const Versions& versions) const;
    [[nodiscard]] std::map<std::string, Unsettled> unsettled(const Versions& versions, Whose whose) const;
    [[nodiscard]] std::map<std::string, int64_t> count_students_who_solved() const;
    [[nodiscard]] bool has_work(const std::string& problem, Whose whose) const;

private:
    Database& database_;
};

// Each belongs in the transaction that made the change: a new submission, a new result, or a new deadline.
void count_attempt(Connection& db, const std::string& problem, int64_t user);
void refresh_standing(Connection& db, int64_t submission);
void refresh_standings(Connection& db, const std::string& problem);

} // namespace judge::store
