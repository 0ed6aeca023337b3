#pragma once

#include "judge/problem/problem.hpp"
#include "judge/web/render/markdown.hpp"

#include <map>
#include <memory>
#include <mutex>

namespace judge::web {

// Problems' statements as HTML, each rendered again only when its text has changed. Any thread may use it.
class StatementCache {
public:
    // The locale must be one that best_locale gave.
    std::shared_ptr<const RenderedMarkdown> rendered(const Problem& problem, const std::string& locale);

private:
    struct Statement {
        std::string source;
        std::shared_ptr<const RenderedMarkdown> rendered;
    };

    std::mutex mutex_;
    // By the problem's id and the locale.
    std::map<std::pair<std::string, std::string>, Statement> statements_;
};

} // namespace judge::web
