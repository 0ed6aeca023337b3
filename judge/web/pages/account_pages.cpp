#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/web/pages/pages.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::web {
namespace {

// Only a page of this site: browsers take //host and /\host for another.
std::string local_path(const std::string& path) {
    const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != '\\'; };
    return path.starts_with('/') && !path.starts_with("//") && std::ranges::all_of(path, is_plain) ? path : "/";
}

Response with_new_session(const AccountPages& pages, const store::User& user, const std::string& path) {
    auto response = redirect(path);
    pages.sessions.sign_in(user, response);
    return response;
}

Response sign_in_page(const AccountPages& pages, const RequestContext& context) {
    return pages.renderer.page(context, "sign-in", "Sign in", {{"next", local_path(context.query["next"])}});
}

Response sign_in(const AccountPages& pages, const RequestContext& context) {
    const auto next = local_path(context.form["next"]);
    if (const auto user = pages.passwords.user_with(context.request, context.form["name"], context.form["password"])) {
        return with_new_session(pages, *user, next);
    }
    return pages.renderer.page(
        context, "sign-in", "Sign in",
        {{"next", next}, {"name", context.form["name"]}, {"error", "The user name or the password is wrong."}}, 403);
}

Response sign_out(const AccountPages& pages, const RequestContext& context) {
    auto response = redirect("/");
    pages.sessions.sign_out(context.request, response);
    return response;
}

Response account_page(const AccountPages& pages, const RequestContext& context, const Fields& news, int status = 200) {
    return pages.renderer.page(context, "account", "Account",
                               news + Fields{{"name", context.user->name},
                                             {"server", pages.options.base_url(context.request)},
                                             {"shortest", store::shortest_password}},
                               status);
}

Response show_account(const AccountPages& pages, const RequestContext& context) {
    const bool changed = context.query["done"] == "password";
    return account_page(pages, context,
                        {{"notice", changed ? "Your password is changed, and other browsers are signed out." : ""}});
}

Response change_password(const AccountPages& pages, const RequestContext& context) {
    if (!pages.passwords.user_with(context.request, context.user->name, context.form["current"])) {
        return account_page(pages, context, {{"error", "Your current password is wrong."}}, 403);
    }
    if (count_characters(context.form["new"]) < store::shortest_password) {
        const auto sentence = fmt::format("A password needs at least {} characters.", store::shortest_password);
        return account_page(pages, context, {{"error", sentence}}, 400);
    }
    pages.accounts.set_password(*context.user, context.form["new"]);
    return with_new_session(pages, *context.user, "/account?done=password");
}

Response new_token(const AccountPages& pages, const RequestContext& context) {
    return account_page(pages, context, {{"token", pages.accounts.replace_token(*context.user)}});
}

} // namespace

std::vector<Route> account_routes(const AccountPages& pages) {
    return {{"GET", "/sign-in", Access::anyone, bound(pages, sign_in_page)},
            {"POST", "/sign-in", Access::anyone, bound(pages, sign_in), true},
            {"POST", "/sign-out", Access::user, bound(pages, sign_out)},
            {"GET", "/account", Access::user, bound(pages, show_account)},
            {"POST", "/account/password", Access::user, bound(pages, change_password), true},
            {"POST", "/account/token", Access::user, bound(pages, new_token)}};
}

} // namespace judge::web
