#pragma once

#include "judge/course/schedule.hpp"
#include "judge/store/history.hpp"

// Throughout the store, a problem is named by its id in lower case.
namespace judge::store {

// A problem that has been in the course.
struct SeenProblem {
    std::string key;
    // In its own letter case.
    std::string id;
};

class Timetable {
public:
    explicit Timetable(Database& database) : database_(database) {}

    [[nodiscard]] course::ProblemTimes of(const std::string& problem) const;
    [[nodiscard]] std::map<std::string, course::ProblemTimes> all() const;

    // Leaves `first_seen` as it is.
    void set(const std::string& problem, const course::ProblemTimes& times,
             const std::optional<Change>& change = std::nullopt);

    void note_seen(const std::vector<SeenProblem>& problems);
    // Leaves a problem out of `seen` until it is seen again. Nothing else of it is lost.
    void drop(const std::string& problem, const Cause& cause);
    [[nodiscard]] std::vector<SeenProblem> seen() const;

private:
    Database& database_;
};

} // namespace judge::store
