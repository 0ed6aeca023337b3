#pragma once

#include "judge/course/schedule.hpp"

#include <set>

// A problem without an opening time is open, so a slip could show an exam to everybody. Where a problem may have lost
// its opening time by accident, it is held: closed until an instructor says otherwise.
namespace judge::course {

struct Hold {
    enum class Cause {
        // course.yaml gave it an opening time that has not come, and now gives it none.
        lost_its_time,
        // It arrived while a problem that had not opened was absent, and may be that one.
        may_be_other,
        // It arrived while course.yaml could not be read, which may have an opening time for it.
        awaits_plan
    };

    Cause cause = Cause::lost_its_time;
    // For may_be_other: that problem's key.
    std::string other;
    // The opening time that may have been meant, or 0.
    Time meant_to_open = 0;

    bool operator==(const Hold&) const = default;
};
// By the problem's key.
using Holds = std::map<std::string, Hold>;

// Ends "It is kept closed, as ...".
std::string reason_for(const Hold& hold, const Zone& zone);

// The course at one moment. All problems are named by their keys.
struct CourseFacts {
    const Plan& plan;
    bool is_plan_in_doubt = false;
    const std::map<std::string, ProblemTimes>& times;
    // Those in the folder; and those that were there, and have not been dropped.
    std::set<std::string> present;
    std::set<std::string> seen;
    Time now = 0;
};

// The holds once the plan of `facts` has taken the place of `before`.
Holds holds_after_edit(Holds holds, const Plan& before, const CourseFacts& facts);
// The holds once the problems that are present but were not seen have been let in.
Holds holds_after_arrivals(Holds holds, const CourseFacts& facts);

} // namespace judge::course
