#pragma once

#include "judge/course/plan.hpp"

#include <map>

// When a problem is open, and what handing it in at some moment costs. Nothing else defines what is late.
namespace judge::course {

// The times that were set for a single problem, on the site.
struct ProblemTimes {
    std::optional<Time> opens;
    // Unlike an assignment's, this is the very last moment that is in time.
    std::optional<Time> deadline;
    bool refuses_late = false;
    // When the problem first came into the course. It can be given its times before that.
    std::optional<Time> first_seen;

    [[nodiscard]] bool are_set() const { return opens || deadline; }
};

// One student's later deadlines, by the assignment's key.
using Extensions = std::map<std::string, Time>;

std::optional<Time> extension_in(const Extensions& extensions, const Assignment& assignment);
// Throws InputError unless this is later than the assignment's own deadline.
void check_extension(const Assignment& assignment, Time due, const Zone& zone);

struct Lateness {
    // The periods of 24 hours that have begun since the deadline.
    int64_t days = 0;
    // The percentage of the points earned that is lost.
    Hundredths penalty = 0;
    // The site takes no work then, and any that exists earns nothing.
    bool is_refused = false;

    [[nodiscard]] bool is_late() const { return days > 0; }
    bool operator==(const Lateness&) const = default;
};

// The deadline that holds for one student, in one assignment or on a problem that is in none.
struct Terms {
    // Both are empty for a problem that is in no assignment.
    std::string assignment_id;
    std::string assignment_title;
    std::optional<Time> opens;
    // The first is what people are told.
    std::optional<Time> due;
    std::optional<Time> last_in_time;
    bool is_extended = false;
    LateRule late;

    [[nodiscard]] Lateness lateness(Time at) const;
    // The last moment at which work is taken, if there is one.
    [[nodiscard]] std::optional<Time> closes() const;
};

// An extension moves the deadline, and the late rule with it. A problem's own deadline counts only where the assignment
// has none.
Terms terms_of(const Assignment& assignment, std::optional<Time> extension, const ProblemTimes& own = {});

// All the times of one problem, for one student.
class Schedule {
public:
    // A problem that `is_held` stays closed, whatever its times are.
    Schedule(const Plan& plan, std::string_view problem_key, const ProblemTimes& own, const Extensions& extensions = {},
             bool is_held = false);

    // When both its own opening time and that of one of its assignments have come.
    [[nodiscard]] std::optional<Time> opens() const { return opens_; }
    [[nodiscard]] bool is_held() const { return is_held_; }
    [[nodiscard]] bool is_open(Time at) const { return !is_held_ && opens_.value_or(at) <= at; }

    // Those of its assignments that have opened by then; before any has, those of the first to open. Never none.
    [[nodiscard]] std::vector<Terms> in_force(Time at) const;
    // Of those, the ones under which work that is handed in then fares best.
    [[nodiscard]] Terms kindest(Time at) const;
    [[nodiscard]] Lateness lateness(Time at) const { return kindest(at).lateness(at); }

private:
    std::vector<Terms> terms_;
    std::optional<Time> first_assignment_opens_;
    std::optional<Time> opens_;
    bool is_held_;
};

} // namespace judge::course
