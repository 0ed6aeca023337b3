#pragma once

#include "judge/course/plan.hpp"

namespace test {

// Central European time in 2027 alone: summer time is from 28 March to 31 October, at 01:00 UTC.
inline judge::course::Zone sample_zone() {
    using judge::course::Zone;
    return {"Sample/Zone", [](judge::course::Time time) {
                const bool is_summer =
                    time >= Zone().parse("2027-03-28 01:00") && time < Zone().parse("2027-10-31 01:00");
                return Zone::Offset{(is_summer ? 2 : 1) * judge::course::one_hour, is_summer ? "CEST" : "CET"};
            }};
}

inline judge::course::Time at(std::string_view time) {
    return sample_zone().parse(time);
}

inline judge::course::Plan plan_of(std::string_view yaml) {
    return judge::course::parse_plan(yaml, "course.yaml", [](const std::string& name) {
        if (!name.empty() && name != "Sample/Zone") {
            throw judge::InputError("unknown time zone");
        }
        return sample_zone();
    });
}

// With the one assignment `week`, which has these keys.
inline judge::course::Plan plan_with(const std::string& keys) {
    return plan_of("assignments: {week: {" + keys + "}}");
}

} // namespace test
