#include "judge/course/sentences.hpp"

#include "judge/base/text.hpp"

#include <fmt/format.h>

namespace judge::course {
namespace {

std::string missed_deadline_text(const Terms& terms, const Lateness& lateness, const Zone& zone,
                                 std::string_view work) {
    const auto whose = terms.is_extended ? "The extended deadline" : "The deadline";
    const auto of_what = terms.assignment_title.empty() ? "" : " for " + terms.assignment_title;
    const auto deadline = fmt::format("{}{} was {}", whose, of_what, zone.shown(terms.due));
    if (!lateness.is_refused) {
        return fmt::format("{}. {} is {}.", deadline, work, cost_text(lateness));
    }
    return terms.late.until == 0
               ? deadline + ", and this problem takes no late submissions."
               : fmt::format("{}, and late submissions were taken until {}.", deadline, zone.shown(terms.closes()));
}

std::string tests_account(const GradeLine& line) {
    if (!line.counted) {
        return line.attempts == 0 ? "Nothing was handed in." : "No submission has a score yet.";
    }
    const auto& counted = *line.counted;
    auto text = counted.max_score > 0
                    ? fmt::format("Scored {} of {}", format_score(*counted.score), format_score(counted.max_score))
                    : std::string(counted.verdict == Verdict::accepted ? "Accepted" : "Not accepted");
    if (to_hundredths(counted.max_score) != line.worth) {
        text += fmt::format(", which is {} of {} points", points_text(line.before_penalty), points_text(line.worth));
    }
    return text + (line.lateness.is_late() ? fmt::format(". It was {}.", cost_text(line.lateness)) : ".");
}

} // namespace

std::string span_text(Time span) {
    return span % one_day == 0    ? count_of(span / one_day, "day")
           : span % one_hour == 0 ? count_of(span / one_hour, "hour")
                                  : count_of(span / one_minute, "minute");
}

std::string late_rule_text(const LateRule& rule) {
    if (rule.until == 0) {
        return "Late work is refused.";
    }
    const auto cost = rule.per_day == 0 ? std::string("loses no points")
                      : rule.per_day == hundred_percent
                          ? std::string("earns no points")
                          : fmt::format("loses {}% of its points for each 24 hours begun", points_text(rule.per_day));
    return fmt::format("Late work {}{}.", cost, rule.until ? ", and is taken for " + span_text(*rule.until) : "");
}

std::string cost_text(const Lateness& lateness) {
    if (!lateness.is_late()) {
        return "";
    }
    const auto cost = lateness.penalty == 0 ? std::string("which costs no points")
                      : lateness.penalty == hundred_percent
                          ? std::string("so it earns no points")
                          : fmt::format("which costs {}% of the points earned", points_text(lateness.penalty));
    return fmt::format("{} late, {}", count_of(lateness.days, "day"), cost);
}

std::string late_notice(const Schedule& schedule, Time at, const Zone& zone, std::string_view work) {
    std::vector<std::string> sentences;
    for (const auto& terms : schedule.in_force(at)) {
        if (const auto lateness = terms.lateness(at); lateness.is_late()) {
            sentences.push_back(missed_deadline_text(terms, lateness, zone, work));
        }
    }
    if (!sentences.empty() && !schedule.lateness(at).is_late()) {
        sentences.push_back(fmt::format("It is in time for {}.", schedule.kindest(at).assignment_title));
    }
    return join(sentences, " ");
}

std::string account_of(const GradeLine& line) {
    if (!line.is_problem) {
        return line.mark.points ? "Marked by hand." : "Not marked yet.";
    }
    return line.is_overridden() ? fmt::format("{} The points were set by hand{}.", tests_account(line),
                                              line.counted ? ", in place of " + points_text(line.after_penalty) : "")
                                : tests_account(line);
}

std::vector<std::string> account_of(const AssignmentGrade& grade) {
    std::vector<std::string> lines;
    for (const auto& line : grade.lines) {
        lines.push_back(fmt::format("{}: {} of {}. {}{}", line.id, points_text(line.points().value_or(0)),
                                    points_text(line.worth), account_of(line),
                                    line.mark.comment.empty() ? "" : " " + line.mark.comment));
    }
    if (!grade.comment.empty()) {
        lines.push_back(grade.comment);
    }
    return lines;
}

} // namespace judge::course
