#include "judge/federation/id_token.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/federation/documents.hpp"
#include "judge/federation/jose.hpp"

namespace judge::federation {
namespace {

// In seconds: how far the issuer's clock may be behind ours, and ahead of it.
constexpr double most_lag = 30;
constexpr double most_lead = 120;
constexpr size_t longest_subject = 255;

void check_audience(const Json& claims, const std::string& client_id) {
    const bool needs_party = claims.has("azp") || texts_of(claims["aud"]).size() > 1;
    if (!lists(claims["aud"], client_id) || (needs_party && text_of(claims["azp"]) != client_id)) {
        throw Untrusted("the token's audience is another client");
    }
}

void check_times(const Json& claims, Time now) {
    const double seconds = static_cast<double>(now) / 1000;
    const auto expires = number_of(claims["exp"]);
    const auto issued = number_of(claims["iat"]);
    if (!expires || !issued) {
        throw Untrusted("the token does not say when it was issued and when it expires");
    }
    if (*expires + most_lag <= seconds) {
        throw Untrusted("the token has expired, or a server's clock is wrong");
    }
    if (std::max(*issued, number_of(claims["nbf"]).value_or(0)) > seconds + most_lead) {
        throw Untrusted("the token is not valid yet, or a server's clock is wrong");
    }
}

} // namespace

RemoteDocument& IdTokens::key_set(const std::string& url) {
    const std::lock_guard lock(mutex_);
    return key_sets_.try_emplace(url, url, "keys").first->second;
}

Json IdTokens::verify(const std::string& token, const ExpectedToken& expected, Time now) {
    const SignedToken signed_token(token);
    auto& keys = key_set(expected.keys_url);
    auto signed_claims = signed_token.claims_if_signed_by(keys.current());
    if (!signed_claims) {
        signed_claims = signed_token.claims_if_signed_by(keys.refreshed());
    }
    if (!signed_claims) {
        throw Untrusted("the token's signature is not from a key that its issuer publishes");
    }
    const auto& claims = *signed_claims;
    if (const auto issuer = text_of(claims["iss"]); issuer != expected.issuer) {
        throw Untrusted("the token has another issuer, " + in_quotes(issuer));
    }
    check_audience(claims, expected.client_id);
    check_times(claims, now);
    if (expected.nonce.empty() || text_of(claims["nonce"]) != expected.nonce) {
        throw Untrusted("the token's nonce is from another sign-in");
    }
    if (const auto subject = text_of(claims["sub"]); subject.empty() || subject.size() > longest_subject) {
        throw Untrusted("the token has no subject, so it does not say who you are");
    }
    return claims;
}

Person person_in(const Json& claims) {
    const auto claim = [&](const char* name) { return std::string(trim(text_of(claims[name]))); };
    const auto in_parts = claim("given_name") + " " + claim("family_name");
    return {.subject = text_of(claims["sub"]),
            .full_name = claim("name").empty() ? std::string(trim(in_parts)) : claim("name"),
            .user_name = claim("preferred_username"),
            .email = claim("email"),
            .is_email_vouched_for = is_true(claims["email_verified"])};
}

} // namespace judge::federation
