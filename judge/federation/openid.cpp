#include "judge/federation/openid.hpp"

#include "judge/base/base64.hpp"
#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/federation/address.hpp"
#include "judge/federation/documents.hpp"
#include "judge/federation/jose.hpp"
#include "judge/federation/web_request.hpp"
#include "judge/url/url.hpp"

#include <fmt/format.h>

namespace judge::federation {
namespace {

constexpr std::string_view well_known = "/.well-known/openid-configuration";

std::string without_last_slash(std::string url) {
    url.erase(url.find_last_not_of('/') + 1);
    return url;
}

// The standard lets a provider keep these out of the ID token.
Json with_user_info(Json claims, const std::string& url, const std::string& access_token) {
    const auto more = ask({.url = url, .authorization = "Bearer " + access_token}).document;
    if (text_of(more["sub"]) != text_of(claims["sub"])) {
        throw Untrusted("the provider's user information is about somebody else");
    }
    // Whether an address is verified holds only for the address that it came with.
    if (more.has("email") && text_of(more["email"]) != text_of(claims["email"])) {
        claims.set("email_verified", false);
    }
    for (const auto& name : more.keys()) {
        if (name != "email_verified" || more.has("email")) {
            claims.set(name, more[name]);
        }
    }
    return claims;
}

} // namespace

OpenIdProvider::OpenIdProvider(ProviderSettings settings)
    : settings_(std::move(settings)),
      configuration_(without_last_slash(settings_.issuer) + std::string(well_known), "issuer") {
    require_safe_address("the provider's issuer", settings_.issuer);
    if (settings_.issuer.ends_with(well_known)) {
        throw InputError(fmt::format("give the provider's issuer without {}", well_known));
    }
    require_web_library();
    require_token_library();
}

Json OpenIdProvider::discovered() {
    auto provider = configuration_.current();
    if (const auto issuer = text_of(provider["issuer"]);
        without_last_slash(issuer) != without_last_slash(settings_.issuer)) {
        throw RemoteFailure(
            fmt::format("the provider at {} calls itself {}", settings_.issuer, in_quotes(issuer, 200)));
    }
    for (const auto* name : {"authorization_endpoint", "token_endpoint", "jwks_uri"}) {
        if (!is_safe_address(text_of(provider[name]))) {
            throw RemoteFailure(fmt::format("the provider's {} is not an https:// address", name));
        }
    }
    return provider;
}

std::string OpenIdProvider::sign_in_url(const SignInAttempt& attempt) {
    return with_parameters(text_of(discovered()["authorization_endpoint"]),
                           {{"response_type", "code"},
                            {"client_id", settings_.client_id},
                            {"redirect_uri", attempt.redirect_url},
                            {"scope", std::string(trim("openid profile email " + settings_.more_scopes))},
                            {"state", attempt.state},
                            {"nonce", attempt.nonce},
                            {"code_challenge", code_challenge(attempt.code_verifier)},
                            {"code_challenge_method", "S256"}});
}

Json OpenIdProvider::exchange(const Json& provider, const SignInAttempt& attempt, const std::string& code) const {
    Parameters form{{"grant_type", "authorization_code"},
                    {"code", code},
                    {"redirect_uri", attempt.redirect_url},
                    {"code_verifier", attempt.code_verifier}};
    WebRequest request{.url = text_of(provider["token_endpoint"]), .content_type = form_type};
    const auto methods = provider["token_endpoint_auth_methods_supported"];
    if (lists(methods, "client_secret_post") && !lists(methods, "client_secret_basic")) {
        form.insert(form.end(), {{"client_id", settings_.client_id}, {"client_secret", settings_.secret}});
    } else {
        request.authorization =
            "Basic " + to_base64(percent_encoded(settings_.client_id) + ":" + percent_encoded(settings_.secret));
    }
    request.body = form_encoded(form);
    return ask(request).document;
}

bool OpenIdProvider::tells_enough(const Json& claims) const {
    return claims.has("name") && claims.has("email") && claims.has("email_verified") &&
           (settings_.id_claim.empty() || claims.has(settings_.id_claim));
}

ProvenPerson OpenIdProvider::redeem(const SignInAttempt& attempt, const std::string& code,
                                    const std::string& named_issuer, Time now) {
    const auto provider = discovered();
    const auto issuer = text_of(provider["issuer"]);
    if (!named_issuer.empty() && named_issuer != issuer) {
        throw Untrusted("the answer comes from another issuer, " + in_quotes(named_issuer));
    }
    const auto granted = exchange(provider, attempt, code);
    auto claims = tokens_.verify(text_of(granted["id_token"]),
                                 {issuer, settings_.client_id, attempt.nonce, text_of(provider["jwks_uri"])}, now);
    if (provider.has("userinfo_endpoint") && !tells_enough(claims)) {
        claims = with_user_info(claims, text_of(provider["userinfo_endpoint"]), text_of(granted["access_token"]));
    }
    auto person = person_in(claims);
    person.official_id = settings_.id_claim.empty() ? "" : trim(text_of(claims[settings_.id_claim]));
    person.is_id_vouched_for = true;
    return {issuer, std::move(person)};
}

} // namespace judge::federation
