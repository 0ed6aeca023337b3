#pragma once

#include "judge/base/json.hpp"

// Keys and signed tokens, through cjose.
namespace judge::federation {

// A JSON Web Token as it arrived.
class SignedToken {
public:
    // Throws Untrusted unless it is well formed and names a public-key algorithm.
    explicit SignedToken(std::string compact);

    // Its claims, if a key of this JSON Web Key Set has signed it. There is no other way to read them.
    [[nodiscard]] std::optional<Json> claims_if_signed_by(const Json& key_set) const;

private:
    std::string compact_;
    std::string algorithm_;
    std::string key_id_;
};

// An RSA key of our own, for RS256.
class SigningKey {
public:
    static SigningKey generate();
    // From what `secret` gave.
    explicit SigningKey(std::string secret) : secret_(std::move(secret)) {}

    [[nodiscard]] const std::string& secret() const { return secret_; }
    [[nodiscard]] Json public_key_set() const;
    [[nodiscard]] std::string sign(const Json& claims) const;

private:
    std::string secret_;
};

// The S256 challenge of RFC 7636.
std::string code_challenge(std::string_view verifier);

// Throws LibraryAbsent if cjose is absent.
void require_token_library();

} // namespace judge::federation
