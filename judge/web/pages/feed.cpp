#include "judge/web/pages/pages.hpp"
#include "judge/web/render/links.hpp"

#include <algorithm>

namespace judge::web {
namespace {

constexpr size_t most_feed_items = 50;

store::Time published(const store::Times& times) {
    return std::max(times.opens.value_or(0), times.first_seen.value_or(0));
}

Response feed_document(const Feed& feed, const RequestContext& context) {
    const auto base = feed.options.base_url(context.request);
    // The feed is the same for everyone: what a stranger may see.
    auto seen = feed.visibility.problems(std::nullopt);
    std::ranges::sort(seen, {}, [](const auto& one) { return std::pair(-published(one.times), one.loaded->key); });
    seen.resize(std::min(seen.size(), most_feed_items));
    std::vector<Fields> items;
    for (const auto& [loaded, times] : seen) {
        const auto& problem = loaded->problem;
        const auto html =
            feed.options.is_private ? "" : feed.statements.rendered(problem, best_locale(problem.statement, ""))->html;
        items.push_back({{"title", in_locale(problem.title)},
                         {"link", base + problem_path(problem.id)},
                         {"published", http_time(published(times))},
                         {"description", html}});
    }
    return {200, "application/rss+xml; charset=utf-8",
            feed.templates.render("feed", {{"title", feed.options.title}, {"base", base}, {"items", items}})};
}

} // namespace

std::vector<Route> feed_routes(const Feed& feed) {
    return {{"GET", "/feed.rss", Access::anyone, bound(feed, feed_document)}};
}

} // namespace judge::web
