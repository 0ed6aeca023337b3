#pragma once

#include "judge/web/pages/pages.hpp"

// The one page of a problem: its statement and, for those who have signed in, the editor and the result.
namespace judge::web {

std::vector<Route> work_routes(const ProblemPages& pages);

// For parts/statement and parts/facts.
Fields statement_fields(const ProblemPages& pages, const RequestContext& context, service::LoadedProblem& loaded);
std::vector<Fields> tag_links(const Problem& problem);

} // namespace judge::web
