#include "judge/base/display.hpp"
#include "judge/web/auth/handshakes.hpp"
#include "judge/web/auth/local_path.hpp"
#include "judge/web/outside/outside.hpp"

#include <fmt/format.h>

namespace judge::web {
namespace {

constexpr size_t longest_return_path = 2000;

std::string why_not_on_roster(const federation::Person& person) {
    std::string known_as;
    if (!person.official_id.empty()) {
        known_as = " Your provider knows you as " + in_quotes(person.official_id) + ".";
    } else if (!person.email.empty()) {
        known_as = fmt::format(" Your provider gives the address {}{}.", in_quotes(person.email, 200),
                               person.is_email_vouched_for ? "" : ", but has not verified it");
    }
    return "No account on this course's roster is yours." + known_as + " Ask your instructor.";
}

class ProviderSignIn {
public:
    explicit ProviderSignIn(const ProviderPages& pages) : pages_(pages) {}

    Response begin(const RequestContext& context) {
        auto& its_provider = provider();
        const federation::SignInAttempt attempt{store::random_secret(), store::random_secret(), store::random_secret(),
                                                safe_site_url(pages_.options, context.request) + "/oidc/callback"};
        auto response = redirect(its_provider.sign_in_url(attempt));
        const BrowserTie tie(context.request, attempt.state, attempt.redirect_url.starts_with("https:"));
        tie.set(response);
        const auto next = local_path(context.query["next"]);
        begun_.put(attempt.state, {attempt, tie, next.size() <= longest_return_path ? next : "/"});
        return response;
    }

    Response finish(const RequestContext& context) {
        auto& its_provider = provider();
        const auto& query = context.query;
        const auto begun = begun_.take(query["state"]);
        if (!begun || !begun->tie.holds_for(context.request)) {
            throw HttpError(403, "This sign-in has expired, or was begun in another browser. Sign in again.");
        }
        if (query["code"].empty()) {
            const auto reason = query[query["error_description"].empty() ? "error" : "error_description"];
            throw HttpError(403, "Your provider did not sign you in: " + in_quotes(reason, 200) + ".");
        }
        const auto [issuer, person] = its_provider.redeem(begun->attempt, query["code"], query["iss"], store::now());
        const bool admits_anyone = pages_.options.admits_anyone.value_or(pages_.identities.admits_anyone());
        const auto user =
            pages_.identities.admit(issuer, person, {.makes_account = admits_anyone, .may_be_staff = true});
        if (!user) {
            throw HttpError(403, why_not_on_roster(person));
        }
        auto response = redirect(begun->next);
        pages_.sessions.sign_in(service::if_enabled(*user), response);
        return response;
    }

private:
    struct Begun {
        federation::SignInAttempt attempt;
        BrowserTie tie;
        std::string next;
    };

    [[nodiscard]] federation::OpenIdProvider& provider() const {
        if (!pages_.options.provider) {
            throw HttpError(404, "This site has no provider to sign in with.");
        }
        return *pages_.options.provider;
    }

    ProviderPages pages_;
    Handshakes<Begun> begun_;
};

} // namespace

std::vector<Route> provider_routes(const ProviderPages& pages) {
    const auto step = [flow = std::make_shared<ProviderSignIn>(pages)](auto member) -> Handler {
        return [flow, member](const RequestContext& context) {
            return with_refusals_explained([&] { return (*flow.*member)(context); });
        };
    };
    return {{"GET", "/oidc/login", Access::anyone, step(&ProviderSignIn::begin), Delay::other_server},
            {"GET", "/oidc/callback", Access::anyone, step(&ProviderSignIn::finish), Delay::other_server}};
}

} // namespace judge::web
