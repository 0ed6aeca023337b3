#include "judge/course/holds.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::course {
namespace {

ProblemTimes own_times(const CourseFacts& facts, const std::string& key) {
    const auto found = facts.times.find(key);
    return found == facts.times.end() ? ProblemTimes() : found->second;
}

Time opening_time(const Plan& plan, const std::string& key, const ProblemTimes& own) {
    return Schedule(plan, key, own).opens().value_or(0);
}

// A problem that has not opened, is not in the folder, and may be the one that has arrived under another id.
std::optional<Hold> hold_as_other(const std::string& key, const Holds& holds, const CourseFacts& facts) {
    auto suspects = facts.seen;
    for (const auto& assignment : facts.plan.assignments) {
        for (const auto& planned : assignment.problems) {
            if (!facts.present.contains(planned.key) && !nearest(key, {planned.key}).empty()) {
                suspects.insert(planned.key);
            }
        }
    }
    for (const auto& other : suspects) {
        const auto held = holds.find(other);
        const auto opens = std::max(opening_time(facts.plan, other, own_times(facts, other)),
                                    held == holds.end() ? 0 : held->second.meant_to_open);
        if (!facts.present.contains(other) && opens > facts.now) {
            return Hold{Hold::Cause::may_be_other, other, opens};
        }
    }
    return std::nullopt;
}

std::optional<Hold> hold_on_arrival(const std::string& key, const Holds& holds, const CourseFacts& facts) {
    const auto own = own_times(facts, key);
    if (own.opens || !facts.plan.assignments_with(key).empty()) {
        return std::nullopt;
    }
    return facts.is_plan_in_doubt ? Hold{Hold::Cause::awaits_plan} : hold_as_other(key, holds, facts);
}

} // namespace

std::string reason_for(const Hold& hold, const Zone& zone) {
    switch (hold.cause) {
    case Hold::Cause::lost_its_time:
        return fmt::format("it was to open on {}, and course.yaml no longer says when it opens",
                           zone.shown(hold.meant_to_open));
    case Hold::Cause::may_be_other:
        return fmt::format("it may be {} under another name, which was to open on {}", hold.other,
                           zone.shown(hold.meant_to_open));
    case Hold::Cause::awaits_plan:
        break;
    }
    return "it arrived while course.yaml could not be read";
}

Holds holds_after_edit(Holds holds, const Plan& before, const CourseFacts& facts) {
    std::erase_if(holds, [&](const auto& held) { return opening_time(facts.plan, held.first, {}) != 0; });
    for (const auto& assignment : before.assignments) {
        for (const auto& problem : assignment.problems) {
            const auto was = opening_time(before, problem.key, {});
            if (was > facts.now && opening_time(facts.plan, problem.key, {}) == 0 &&
                own_times(facts, problem.key).opens.value_or(0) <= facts.now) {
                holds[problem.key] = {.meant_to_open = was};
            }
        }
    }
    for (const auto& [key, hold] : Holds(holds)) {
        if (hold.cause == Hold::Cause::awaits_plan) {
            holds.erase(key);
            if (const auto renewed = hold_on_arrival(key, holds, facts)) {
                holds[key] = *renewed;
            }
        }
    }
    return holds;
}

Holds holds_after_arrivals(Holds holds, const CourseFacts& facts) {
    for (const auto& key : facts.present) {
        if (facts.seen.contains(key) || holds.contains(key)) {
            continue;
        }
        if (const auto hold = hold_on_arrival(key, holds, facts)) {
            holds[key] = *hold;
        }
    }
    return holds;
}

} // namespace judge::course
