#pragma once

#include "judge/federation/id_token.hpp"

namespace judge::federation {

struct ProviderSettings {
    std::string issuer;
    std::string client_id;
    std::string secret;
    // The claim that holds a person's user name here, or "".
    std::string id_claim;
    // Beyond openid, profile and email, with spaces between them.
    std::string more_scopes;
};

// What ties the provider's answer to one attempt at signing in. The first three are secrets.
struct SignInAttempt {
    std::string state;
    std::string nonce;
    std::string code_verifier;
    std::string redirect_url;
};

struct ProvenPerson {
    std::string issuer;
    Person person;
};

// The authorization code flow with PKCE. It asks nothing of the provider until somebody signs in. Any thread may use
// it.
class OpenIdProvider {
public:
    // Throws InputError.
    explicit OpenIdProvider(ProviderSettings settings);

    // Where to send the browser. Throws RemoteFailure.
    std::string sign_in_url(const SignInAttempt& attempt);
    // Takes the `code` and the `iss`, if any, that the browser came back with. Throws Untrusted or RemoteFailure.
    ProvenPerson redeem(const SignInAttempt& attempt, const std::string& code, const std::string& named_issuer,
                        Time now);

private:
    Json discovered();
    [[nodiscard]] Json exchange(const Json& provider, const SignInAttempt& attempt, const std::string& code) const;
    [[nodiscard]] bool tells_enough(const Json& claims) const;

    ProviderSettings settings_;
    RemoteDocument configuration_;
    IdTokens tokens_;
};

} // namespace judge::federation
