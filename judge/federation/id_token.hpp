#pragma once

#include "judge/federation/person.hpp"
#include "judge/federation/remote_document.hpp"

#include <map>

namespace judge::federation {

struct ExpectedToken {
    std::string issuer;
    std::string client_id;
    std::string nonce;
    std::string keys_url;
};

// Checks ID tokens, which both OpenID Connect and LTI use, and keeps up with their issuers' keys. Any thread may use
// it.
class IdTokens {
public:
    // The claims of a token that passes every check. Throws Untrusted, or RemoteFailure if the keys cannot be had.
    Json verify(const std::string& token, const ExpectedToken& expected, Time now);

private:
    RemoteDocument& key_set(const std::string& url);

    std::mutex mutex_;
    std::map<std::string, RemoteDocument> key_sets_;
};

// From the standard claims of OpenID Connect.
Person person_in(const Json& claims);

} // namespace judge::federation
