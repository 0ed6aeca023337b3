#include "judge/web/render/statement_cache.hpp"

#include "judge/web/render/links.hpp"

namespace judge::web {

std::shared_ptr<const RenderedMarkdown> StatementCache::rendered(const Problem& problem, const std::string& locale) {
    auto source = in_locale(problem.statement, locale);
    std::unique_lock lock(mutex_);
    auto& known = statements_[{problem.id, locale}];
    if (known.rendered && known.source == source) {
        return known.rendered;
    }
    // A long statement must not hold up the pages of other problems.
    lock.unlock();
    auto fresh =
        std::make_shared<const RenderedMarkdown>(render_markdown(source, problem_path(problem.id) + "/files/"));
    lock.lock();
    known = {std::move(source), fresh};
    return fresh;
}

} // namespace judge::web
