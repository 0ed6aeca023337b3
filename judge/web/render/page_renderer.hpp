#pragma once

#include "judge/report/templates.hpp"
#include "judge/web/auth/sessions.hpp"
#include "judge/web/request_context.hpp"
#include "judge/web/site_options.hpp"

namespace judge::web {

// Fills in a page's template, and around it the site's title and its links for this visitor. Any thread may use it.
class PageRenderer {
public:
    PageRenderer(const Templates& templates, const Sessions& sessions, const SiteOptions& options)
        : templates_(templates), sessions_(sessions), options_(options) {}

    // `name` is that of a template in data/pages. Its forms must hold {{>csrf}}.
    [[nodiscard]] Response page(const RequestContext& context, const std::string& name, const std::string& title,
                                const Fields& fields, int status = 200) const;

private:
    [[nodiscard]] std::vector<Fields> navigation(const RequestContext& context) const;

    const Templates& templates_;
    const Sessions& sessions_;
    const SiteOptions& options_;
};

} // namespace judge::web
