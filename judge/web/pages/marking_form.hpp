#pragma once

#include "judge/web/pages/pages.hpp"

// The form of the marking page. Each item has the fields points:KEY and comment:KEY, and two hidden ones that tell what
// the marker saw: revision:KEY and was:KEY. Only the items that they changed are saved, so two markers who work on
// different items never meet.
namespace judge::web {

// What was:KEY holds for these values of the other fields.
std::string mark_fingerprint(std::string_view points, std::string_view comment);

// What could not be saved. All else was.
struct MarkingTroubles {
    // By the item's key: why its mark was refused, or else that another marker came first.
    std::map<std::string, std::string> refused;
    std::set<std::string> collided;
    // Why the comment on a line was refused.
    std::string comment;

    [[nodiscard]] bool any() const { return !refused.empty() || !collided.empty() || !comment.empty(); }
};

MarkingTroubles save_marking_form(const AssignmentPages& pages, const RequestContext& context,
                                  const service::Gradebook& book, const course::Assignment& assignment,
                                  const store::User& student);

} // namespace judge::web
