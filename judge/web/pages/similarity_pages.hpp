#pragma once

#include "judge/service/catalog.hpp"
#include "judge/store/submissions.hpp"
#include "judge/web/render/page_renderer.hpp"
#include "judge/web/route.hpp"

namespace judge::web {

// Similar work: the problems, the pairs of one, and two sources side by side.
struct SimilarityPages {
    const PageRenderer& renderer;
    const Languages& languages;
    const service::Catalog& catalog;
    const store::Submissions& submissions;
    const store::Accounts& accounts;
    const service::Log& log;
};
std::vector<Route> similarity_routes(const SimilarityPages& pages);

} // namespace judge::web
