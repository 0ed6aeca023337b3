#include "judge/course/plan_changes.hpp"

#include "judge/base/text.hpp"
#include "judge/course/sentences.hpp"

#include <fmt/format.h>

namespace judge::course {
namespace {

std::string items_text(const std::vector<Item>& items) {
    std::vector<std::string> parts;
    for (const auto& item : items) {
        parts.push_back(item.points ? fmt::format("{} ({})", item.id, points_text(*item.points)) : item.id);
    }
    return parts.empty() ? "none" : join(parts, ", ");
}

// Each under its key in the file. Times are all in one zone, so that they differ if the moments do.
std::vector<std::pair<std::string_view, std::string>> settings_of(const Assignment& assignment, const Zone& zone) {
    auto late = to_lower(late_rule_text(assignment.late));
    late.pop_back();
    return {{"problems", items_text(assignment.problems)},
            {"marks", items_text(assignment.rubric)},
            {"opens", assignment.opens ? zone.shown(assignment.opens) : "at once"},
            {"due", assignment.due ? zone.shown(assignment.due) : "never"},
            {"late", late}};
}

std::string summary_of(const Assignment& assignment, const Zone& zone) {
    std::vector<std::string> parts;
    for (const auto& [key, value] : settings_of(assignment, zone)) {
        parts.push_back(fmt::format("{}: {}", key, value));
    }
    return join(parts, "; ");
}

} // namespace

std::vector<PlanChange> changes_between(const Plan& before, const Plan& after) {
    std::vector<PlanChange> changes;
    if (after.classmates && after.classmates != before.classmates) {
        changes.push_back({"", fmt::format("Classmates are now {}.", name_of(*after.classmates))});
    }
    for (const auto& old : before.assignments) {
        if (after.find(old.key) == nullptr) {
            changes.push_back({old.key, fmt::format("Removed {}. It had {}.", old.id, summary_of(old, after.zone))});
        }
    }
    for (const auto& assignment : after.assignments) {
        const auto* old = before.find(assignment.key);
        if (old == nullptr) {
            changes.push_back(
                {assignment.key, fmt::format("Added {}, with {}.", assignment.id, summary_of(assignment, after.zone))});
            continue;
        }
        const auto were = settings_of(*old, after.zone);
        const auto are = settings_of(assignment, after.zone);
        for (size_t i = 0; i < are.size(); ++i) {
            if (were[i] != are[i]) {
                changes.push_back({assignment.key, fmt::format("Changed '{}' of {}: {} → {}.", are[i].first,
                                                               assignment.id, were[i].second, are[i].second)});
            }
        }
    }
    return changes;
}

} // namespace judge::course
