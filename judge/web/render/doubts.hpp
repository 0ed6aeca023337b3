#pragma once

#include "judge/report/templates.hpp"
#include "judge/service/gradebook.hpp"
#include "judge/service/health.hpp"

// How the instructor's pages say that grades cannot be relied on yet.
namespace judge::web {

// "rejudge failed".
std::string doubt_label(service::Doubt doubt);

// For parts/doubts: "2 judge errors" and the like, each with a link to the submissions.
std::vector<Fields> doubt_links(const std::string& problem_id, const store::Unsettled& unsettled);

// What keeps problems from being judged or scored. Each has a heading and a fault.
std::vector<Fields> course_faults(const service::Catalog& catalog, const service::Health& health);

} // namespace judge::web
