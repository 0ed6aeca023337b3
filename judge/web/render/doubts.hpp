#pragma once

#include "judge/report/templates.hpp"
#include "judge/service/gradebook.hpp"
#include "judge/service/health.hpp"

// How the instructor's pages say that grades cannot be relied on yet.
namespace judge::web {

// "rejudge failed".
std::string doubt_label(course::Doubt doubt);
// The same for each, under the name `label`.
std::vector<Fields> doubt_labels(const course::Doubts& doubts);

// For parts/doubts: "2 judge errors" and the like, each with a link to the submissions.
std::vector<Fields> doubt_links(const std::string& problem_id, const store::Unsettled& unsettled);

// What keeps problems from being seen, judged or scored. Each has a heading and a fault.
std::vector<Fields> course_faults(const service::Catalog& catalog, const service::Health& health);

// For parts/recent-edits: what edits to course.yaml have changed in the last day, since any may have been a slip.
std::vector<Fields> recent_edits(const store::History& history, const course::Zone& zone);

} // namespace judge::web
