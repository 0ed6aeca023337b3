#include "judge/base/text.hpp"
#include "judge/report/escape.hpp"
#include "judge/web/pages/pages.hpp"
#include "judge/web/render/links.hpp"

#include <algorithm>

namespace judge::web {
namespace {

constexpr size_t most_feed_items = 50;

store::Time published(const service::ScheduledProblem& one) {
    return std::max(one.schedule.opens().value_or(0), one.first_seen.value_or(0));
}

Response feed_document(const Feed& feed, const RequestContext& context) {
    const auto base = feed.options.base_url(context.request);
    // The feed is the same for everyone: what a stranger may see.
    auto seen = feed.visibility.problems(std::nullopt);
    std::ranges::sort(seen, {}, [](const auto& one) { return std::pair(-published(one), one.loaded->key); });
    seen.erase(seen.begin() + std::min<ptrdiff_t>(std::ssize(seen), most_feed_items), seen.end());
    std::vector<Fields> items;
    for (const auto& one : seen) {
        const auto& problem = one.loaded->problem;
        const auto html =
            feed.options.is_private ? "" : feed.statements.rendered(problem, best_locale(problem.statement, ""))->html;
        // A feed reader has no page to resolve the addresses of images against.
        const auto path = problem_path(problem.id) + "/files/";
        items.push_back({{"title", in_locale(problem.title)},
                         {"link", base + problem_path(problem.id)},
                         {"published", http_time(published(one))},
                         {"description", replace_all(html, "=\"" + path, "=\"" + markup_text(base) + path)}});
    }
    return {200, "application/rss+xml; charset=utf-8",
            feed.templates.render(
                "feed", {{"title", feed.options.title_with(context.rules->plan)}, {"base", base}, {"items", items}})};
}

} // namespace

std::vector<Route> feed_routes(const Feed& feed) {
    return {{"GET", "/feed.rss", Access::anyone, bound(feed, feed_document)}};
}

} // namespace judge::web
