#pragma once

#include "judge/base/diagnostic.hpp"
#include "judge/course/points.hpp"
#include "judge/course/role.hpp"
#include "judge/course/zone.hpp"

// What course.yaml says. Ids count in any letter case, and a key is an id in lower case.
namespace judge::course {

// By default, late work is taken and earns nothing.
struct LateRule {
    // The percentage of the points earned that is lost for each 24 hours begun.
    Hundredths per_day = hundred_percent;
    // How long after the deadline work is still taken.
    std::optional<Time> until;

    bool operator==(const LateRule&) const = default;
};

// A problem of an assignment, or an item of its rubric.
struct Item {
    std::string id;
    std::string key;
    // Absent for a problem that is worth its own maximum.
    std::optional<Hundredths> points;
    Location where;
};

struct Assignment {
    std::string id;
    std::string key;
    std::string title;
    std::vector<Item> problems;
    // What is marked by hand.
    std::vector<Item> rubric;
    std::optional<Time> opens;
    // The start of the last minute that is in time.
    std::optional<Time> due;
    LateRule late;

    [[nodiscard]] bool has_opened(Time at) const { return !opens || *opens <= at; }
    [[nodiscard]] bool has_problem(std::string_view problem_key) const;
    [[nodiscard]] std::vector<std::string> problem_keys() const;
};

struct Plan {
    std::string title;
    Zone zone;
    // Otherwise the zone is the host's.
    bool names_its_zone = false;
    std::optional<Classmates> classmates;
    std::vector<Assignment> assignments;

    [[nodiscard]] const Assignment* find(std::string_view id) const;
    // Throws InputError, with the nearest id.
    [[nodiscard]] const Assignment& at(std::string_view id) const;
    [[nodiscard]] std::vector<const Assignment*> assignments_with(std::string_view problem_key) const;
};

// Gives the zone of a name, and the host's for "". Throws InputError for one that it does not know.
using FindZone = std::function<Zone(const std::string& name)>;

// `bytes` are those of a course.yaml, and may be none. Throws InputError with every fault that it finds.
Plan parse_plan(std::string_view bytes, const std::string& file_name, const FindZone& find_zone);

// Where the plan names a problem that is not among these. That is no error, since an exam is planned before it is
// added.
std::vector<Diagnostic> absent_problems(const Plan& plan, const std::vector<std::string>& problem_ids);

} // namespace judge::course
