#include "judge/federation/jose.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/shared_library.hpp"
#include "judge/base/text.hpp"
#include "judge/federation/documents.hpp"
#include "judge/federation/errors.hpp"

#include <algorithm>
#include <array>
#include <sodium.h>
#ifdef JUDGE_HAS_CJOSE
#include <cjose/cjose.h>
#endif

namespace judge::federation {

Json SigningKey::public_key_set() const {
    const auto key = Json::parse(secret_);
    auto keys = Json::array();
    keys.push(Json::object(
        {{"kty", "RSA"}, {"use", "sig"}, {"alg", "RS256"}, {"kid", key["kid"]}, {"n", key["n"]}, {"e", key["e"]}}));
    return Json::object({{"keys", keys}});
}

std::string code_challenge(std::string_view verifier) {
    constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
    std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
    std::array<char, sodium_base64_ENCODED_LEN(crypto_hash_sha256_BYTES, variant)> text{};
    crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(verifier.data()), verifier.size());
    return sodium_bin2base64(text.data(), text.size(), digest.data(), digest.size(), variant);
}

#ifdef JUDGE_HAS_CJOSE

namespace {

constexpr size_t rsa_bits = 2048;
// Neither "none" nor an HMAC, whose secret an attacker would take from the public key.
constexpr std::array<std::string_view, 9> public_key_algorithms{"RS256", "RS384", "RS512", "PS256", "PS384",
                                                                "PS512", "ES256", "ES384", "ES512"};

const SharedLibrary& cjose_library() {
    static const SharedLibrary library({"libcjose.so.0"},
                                       "OpenID Connect and LTI need cjose; install the package libcjose0");
    return library;
}

#define CJOSE(name) cjose_library().function<decltype(cjose_##name)>("cjose_" #name)

using Key = std::unique_ptr<cjose_jwk_t, bool (*)(cjose_jwk_t*)>;
using Signature = std::unique_ptr<cjose_jws_t, void (*)(cjose_jws_t*)>;
using AllocatedText = std::unique_ptr<char, void (*)(void*)>;

// cjose aborts the program on padding in the wrong place, so nothing from outside reaches it without this check.
bool is_base64url(std::string_view text) {
    const auto digits = text.substr(0, text.find_last_not_of('=') + 1);
    return !digits.empty() && digits.size() % 4 != 1 &&
           std::ranges::all_of(digits, [](char c) { return is_name_character(c) || c == '-'; });
}

// Only the members that verifying needs. It is no key if one of them is malformed.
Json public_part(const Json& key) {
    const bool is_rsa = text_of(key["kty"]) == "RSA";
    auto part = Json::object({{"kty", text_of(key["kty"])}, {"crv", text_of(key["crv"])}});
    for (const auto* name : {is_rsa ? "n" : "x", is_rsa ? "e" : "y"}) {
        if (!is_base64url(text_of(key[name]))) {
            return Json::object();
        }
        part.set(name, text_of(key[name]));
    }
    return part;
}

// These two are null for text that is not what it should be.
Key imported_key(const std::string& json) {
    cjose_err error{};
    return {CJOSE(jwk_import)(json.data(), json.size(), &error), CJOSE(jwk_release)};
}

Signature imported_token(const std::string& compact) {
    cjose_err error{};
    const auto parts = split(compact, '.');
    const bool is_well_formed = parts.size() == 3 && std::ranges::all_of(parts, is_base64url);
    return {is_well_formed ? CJOSE(jws_import)(compact.data(), compact.size(), &error) : nullptr, CJOSE(jws_release)};
}

bool may_have_signed(const Json& key, const std::string& algorithm, const std::string& key_id) {
    const auto agrees = [&](const char* name, std::string_view value) {
        return !key.has(name) || text_of(key[name]) == value;
    };
    return text_of(key["kty"]) == (algorithm.starts_with("ES") ? "EC" : "RSA") && agrees("use", "sig") &&
           agrees("alg", algorithm) && (key_id.empty() || agrees("kid", key_id));
}

bool is_strong(const Key& key) {
    cjose_err error{};
    return CJOSE(jwk_get_kty)(key.get(), &error) == CJOSE_JWK_KTY_EC ||
           CJOSE(jwk_get_keysize)(key.get(), &error) >= rsa_bits;
}

} // namespace

SignedToken::SignedToken(std::string compact) : compact_(std::move(compact)) {
    const auto token = imported_token(compact_);
    if (!token) {
        throw Untrusted("the token is not a signed JSON Web Token");
    }
    cjose_err error{};
    auto* const header = CJOSE(jws_get_protected)(token.get());
    const auto field = [&](const char* name) {
        const char* const value = CJOSE(header_get)(header, name, &error);
        return value != nullptr ? value : "";
    };
    algorithm_ = field("alg");
    key_id_ = field("kid");
    if (std::ranges::count(public_key_algorithms, algorithm_) == 0) {
        throw Untrusted("the token's algorithm, " + in_quotes(algorithm_) + ", is not accepted");
    }
    if (AllocatedText(CJOSE(header_get_raw)(header, "crit", &error), std::free)) {
        throw Untrusted("the token depends on an extension that is not known here");
    }
}

std::optional<Json> SignedToken::claims_if_signed_by(const Json& key_set) const {
    for (const auto& candidate : items_of(key_set["keys"])) {
        if (!may_have_signed(candidate, algorithm_, key_id_)) {
            continue;
        }
        const auto key = imported_key(public_part(candidate).compact());
        const auto token = imported_token(compact_);
        cjose_err error{};
        uint8_t* payload = nullptr;
        size_t size = 0;
        if (key && is_strong(key) && CJOSE(jws_verify)(token.get(), key.get(), &error) &&
            CJOSE(jws_get_plaintext)(token.get(), &payload, &size, &error)) {
            return parse_document({reinterpret_cast<const char*>(payload), size});
        }
    }
    return std::nullopt;
}

SigningKey SigningKey::generate() {
    cjose_err error{};
    const Key key(CJOSE(jwk_create_RSA_random)(rsa_bits, nullptr, 0, &error), CJOSE(jwk_release));
    const AllocatedText text(key ? CJOSE(jwk_to_json)(key.get(), true, &error) : nullptr, std::free);
    if (!text) {
        throw std::runtime_error("cannot make an RSA key");
    }
    auto json = Json::parse(text.get());
    json.set("kid", random_word());
    return SigningKey(json.compact());
}

std::string SigningKey::sign(const Json& claims) const {
    cjose_err error{};
    const std::unique_ptr<cjose_header_t, void (*)(cjose_header_t*)> header(CJOSE(header_new)(&error),
                                                                            CJOSE(header_release));
    CJOSE(header_set)(header.get(), "alg", "RS256", &error);
    CJOSE(header_set)(header.get(), "typ", "JWT", &error);
    CJOSE(header_set)(header.get(), "kid", Json::parse(secret_)["kid"].text().c_str(), &error);
    const auto payload = claims.compact();
    const Signature token(CJOSE(jws_sign)(imported_key(secret_).get(), header.get(),
                                          reinterpret_cast<const uint8_t*>(payload.data()), payload.size(), &error),
                          CJOSE(jws_release));
    const char* compact = nullptr;
    if (!token || !CJOSE(jws_export)(token.get(), &compact, &error)) {
        throw std::runtime_error("cannot sign a token with the site's key");
    }
    return compact;
}

void require_token_library() {
    std::ignore = cjose_library();
}

#else

void require_token_library() {
    throw LibraryAbsent(
        "OpenID Connect and LTI need cjose; install the package libcjose-dev, and build the judge anew");
}

SignedToken::SignedToken(std::string compact) : compact_(std::move(compact)) {
    require_token_library();
}

std::optional<Json> SignedToken::claims_if_signed_by(const Json& /*key_set*/) const {
    return std::nullopt;
}

SigningKey SigningKey::generate() {
    require_token_library();
    return SigningKey("");
}

std::string SigningKey::sign(const Json& /*claims*/) const {
    require_token_library();
    return "";
}

#endif

} // namespace judge::federation
