#pragma once

#include "judge/problem/course.hpp"
#include "judge/service/log.hpp"
#include "judge/store/plan_record.hpp"
#include "judge/store/timetable.hpp"

namespace judge::service {

// The rules of a site at one moment.
struct PlanInForce {
    course::Plan plan;
    store::KeptPlan kept;
    // Why course.yaml cannot be used as it is now, or "". The plan is then the last that could.
    std::string fault;

    [[nodiscard]] course::Classmates classmates() const;
    // Whether names are shown only because they were before there was a choice.
    [[nodiscard]] bool is_named_by_upgrade() const { return kept.is_named_by_upgrade && !kept.classmates; }
    [[nodiscard]] course::Schedule schedule(const std::string& problem_key, const course::ProblemTimes& own,
                                            const course::Extensions& extensions = {}) const;
};

// Keeps a site up with course.yaml. Each version that it takes up is stored, and what changed goes into the history.
// Any thread may use it.
class LivePlan {
public:
    // Throws InputError for a course.yaml that is broken, unless the site has had one that was not.
    LivePlan(Course course, store::PlanRecord& record, store::Timetable& timetable, Log log);

    [[nodiscard]] std::shared_ptr<const PlanInForce> current() const;

    // Looks at the file now. An edit has to last a quarter of a second, which this waits for.
    void refresh();
    // To be called before problems that have appeared are served, with the keys of all that are there. If it throws
    // StorageFailure, the holds count all the same.
    void admit(const std::set<std::string>& present);
    // Lets a problem go by its times again. False if it was not held.
    bool release_hold(const std::string& problem_key, const store::Cause& cause);

private:
    [[nodiscard]] course::Plan parse(const std::string& bytes) const;
    void take_up(const std::optional<std::string>& bytes);
    void look_at_file();
    course::Holds decided_holds(const PlanInForce& next, const course::Plan* before) const;
    void publish(PlanInForce next);

    Course course_;
    store::PlanRecord& record_;
    store::Timetable& timetable_;
    Log log_;
    // Held while the next plan is worked out. It guards the three below.
    std::mutex change_mutex_;
    std::set<std::string> present_;
    std::optional<std::string> last_seen_;
    bool has_unsaved_holds_ = false;
    mutable std::mutex mutex_;
    std::shared_ptr<const PlanInForce> current_;
};

} // namespace judge::service
