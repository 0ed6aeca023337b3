#pragma once

#include "judge/store/database.hpp"

// Throughout the store, a problem is named by its id in lower case.
namespace judge::store {

struct Times {
    std::optional<Time> opens;
    std::optional<Time> deadline;
    bool refuses_late = false;
    // When the problem first came into the course. It can be given its times before that.
    std::optional<Time> first_seen;

    [[nodiscard]] bool has_opened(Time at) const { return !opens || *opens <= at; }
    [[nodiscard]] bool is_late(Time at) const { return deadline && at > *deadline; }
};

// A problem that has been in the course.
struct SeenProblem {
    std::string key;
    // In its own letter case.
    std::string id;
};

class Timetable {
public:
    explicit Timetable(Database& database) : database_(database) {}

    [[nodiscard]] Times of(const std::string& problem) const;
    [[nodiscard]] std::map<std::string, Times> all() const;

    // Leaves `first_seen` as it is.
    void set(const std::string& problem, const Times& times);

    void note_seen(const std::vector<SeenProblem>& problems);
    // Leaves a problem out of `seen` until it is seen again. Nothing else of it is lost.
    void drop(const std::string& problem);
    [[nodiscard]] std::vector<SeenProblem> seen() const;

private:
    Database& database_;
};

} // namespace judge::store
