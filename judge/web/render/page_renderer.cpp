#include "judge/web/render/page_renderer.hpp"

#include "judge/base/text.hpp"
#include "judge/web/auth/access.hpp"
#include "judge/web/auth/csrf.hpp"
#include "judge/web/render/views.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge::web {
namespace {

struct NavigationLink {
    std::string_view label;
    std::string_view path;
    Access access;
};

constexpr std::array<NavigationLink, 8> navigation_links{{{"Problems", "/", Access::reader},
                                                          {"Submissions", "/submissions", Access::user},
                                                          {"Grades", "/grades", Access::staff},
                                                          {"Similarity", "/similarity", Access::staff},
                                                          {"Course", "/course", Access::instructor},
                                                          {"People", "/people", Access::instructor},
                                                          {"Platforms", "/platforms", Access::instructor},
                                                          {"Workers", "/workers", Access::instructor}}};

// Signing in leads back to a problem or a list. Other pages that a stranger meets are steps of signing in, or errors.
std::string sign_in_path(const Request& request) {
    const bool returns = request.method == "GET" &&
                         (request.path.starts_with("/problems/") || (request.path == "/" && !request.query.empty()));
    const auto here = request.path + (request.query.empty() ? "" : "?" + request.query);
    return returns ? "/sign-in?next=" + percent_encoded(here) : "/sign-in";
}

void remember_locale(const std::string& locale, Response& response) {
    constexpr size_t longest = 12;
    constexpr int a_year = 365 * 24 * 60 * 60;
    if (!locale.empty() && locale.size() <= longest &&
        std::ranges::all_of(locale, [](char c) { return is_name_character(c) || c == '-'; })) {
        response.headers["Set-Cookie"] =
            fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax", locale_cookie, locale, a_year);
    }
}

} // namespace

std::vector<Fields> PageRenderer::navigation(const RequestContext& context) const {
    const auto& here = context.request.path;
    std::vector<Fields> links;
    for (const auto& [label, path, access] : navigation_links) {
        const bool is_here = path == "/"
                                 ? here == "/" || here.starts_with("/problems/") || here.starts_with("/assignments/")
                                 : here.starts_with(path);
        if (admits(access, context.user, options_.is_private)) {
            links.push_back({{"label", label}, {"path", path}, {"current", is_here}});
        }
    }
    return links;
}

Response PageRenderer::page(const RequestContext& context, const std::string& name, const std::string& title,
                            const Fields& fields, int status) const {
    auto secret = sessions_.secret_of(context.request);
    // A stranger gets a cookie only with the one form that they can send.
    const bool needs_secret = secret.empty() && name == "sign-in";
    secret = needs_secret ? store::random_secret() : secret;
    const auto all = fields + Fields{{"site_title", options_.title_with(context.rules->plan)},
                                     {"title", title},
                                     {"csrf", csrf_token(secret)},
                                     {"visitor", context.user ? context.user->shown_name() : ""},
                                     {"visitor_id", context.user ? std::to_string(context.user->id) : ""},
                                     {"sign_in_path", sign_in_path(context.request)},
                                     {"staff", context.may(course::Right::read_all_work)},
                                     {"instructor", context.may(course::Right::manage)},
                                     {"named_by_upgrade",
                                      context.may(course::Right::manage) && context.rules->is_named_by_upgrade()},
                                     {"navigation", navigation(context)}};
    Response response{status, "text/html; charset=utf-8", templates_.render(name, all)};
    remember_locale(context.query["lang"], response);
    if (needs_secret) {
        sessions_.set_secret(response, secret);
    }
    return response;
}

} // namespace judge::web
