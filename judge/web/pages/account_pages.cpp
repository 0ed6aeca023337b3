#include "judge/web/auth/local_path.hpp"
#include "judge/web/forms.hpp"
#include "judge/web/pages/pages.hpp"

namespace judge::web {
namespace {

Response with_new_session(const AccountPages& pages, const store::User& user, const std::string& path) {
    auto response = redirect(path);
    pages.sessions.sign_in(user, response);
    return response;
}

Response sign_in_form(const AccountPages& pages, const RequestContext& context, const std::string& next,
                      const Fields& more) {
    return pages.renderer.page(context, "sign-in", "Sign in",
                               more + Fields{{"next", next},
                                             {"encoded_next", percent_encoded(next)},
                                             {"provider", pages.options.provider_name}});
}

Response sign_in_page(const AccountPages& pages, const RequestContext& context) {
    return sign_in_form(pages, context, local_path(context.query["next"]), {});
}

Response sign_in(const AccountPages& pages, const RequestContext& context) {
    const auto next = local_path(context.form["next"]);
    const auto act = [&] {
        const auto user = pages.passwords.user_with(context.request, context.form["name"], context.form["password"]);
        if (!user) {
            throw HttpError(403, "The user name or the password is wrong.");
        }
        return with_new_session(pages, *user, next);
    };
    return act_or_show_form(context, act, [&](const Fields& error) {
        return sign_in_form(pages, context, next, error + Fields{Field("name", context.form["name"])});
    });
}

Response sign_out(const AccountPages& pages, const RequestContext& context) {
    auto response = redirect("/");
    pages.sessions.sign_out(context.request, response);
    return response;
}

Response account_page(const AccountPages& pages, const RequestContext& context, const Fields& news) {
    return pages.renderer.page(context, "account", "Account",
                               news + Fields{{"name", context.user->name},
                                             {"server", pages.options.base_url(context.request)},
                                             {"role", name_of(context.user->role)},
                                             {"has_password", pages.accounts.has_password(*context.user)},
                                             {"shortest", store::shortest_password}});
}

Response show_account(const AccountPages& pages, const RequestContext& context) {
    const bool changed = context.query["done"] == "password";
    return account_page(
        pages, context,
        {{"notice",
          changed ? "Your password is changed. Other browsers are signed out, and your token no longer works." : ""}});
}

Response change_password(const AccountPages& pages, const RequestContext& context) {
    const auto act = [&] {
        if (!pages.passwords.user_with(context.request, context.user->name, context.form["current"])) {
            throw HttpError(403, "Your current password is wrong.");
        }
        pages.accounts.set_password(*context.user, context.form["new"]);
        return with_new_session(pages, *context.user, "/account?done=password");
    };
    return act_or_show_form(context, act, [&](const Fields& error) { return account_page(pages, context, error); });
}

Response new_token(const AccountPages& pages, const RequestContext& context) {
    return account_page(pages, context, {{"token", pages.accounts.replace_token(*context.user)}});
}

} // namespace

std::vector<Route> account_routes(const AccountPages& pages) {
    return {{"GET", "/sign-in", Access::anyone, bound(pages, sign_in_page)},
            {"POST", "/sign-in", Access::anyone, bound(pages, sign_in), Delay::hashing},
            {"POST", "/sign-out", Access::user, bound(pages, sign_out)},
            {"GET", "/account", Access::user, bound(pages, show_account)},
            {"POST", "/account/password", Access::user, bound(pages, change_password), Delay::hashing},
            {"POST", "/account/token", Access::user, bound(pages, new_token)}};
}

} // namespace judge::web
