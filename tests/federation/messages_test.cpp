#include "judge/base/base64.hpp"
#include "judge/base/text.hpp"
#include "judge/federation/address.hpp"
#include "judge/federation/documents.hpp"
#include "judge/federation/errors.hpp"
#include "judge/federation/lti_messages.hpp"
#include "tests/support/catch.hpp"

#include <random>

using namespace judge;
using namespace judge::federation;

TEST_CASE("plain http is for loopback alone, and an address has to be unmistakable") {
    for (const auto* url : {"https://lms.example.edu", "https://lms.example.edu:8443/a/b?c=d@e", "http://localhost:1/",
                            "http://127.0.0.1:8080/x", "http://127.9.9.9", "http://[::1]:80/"}) {
        INFO(url);
        CHECK(is_safe_address(url));
    }
    for (const auto* url :
         {"", "lms.example.edu", "http://lms.example.edu", "http://127.0.0.1.example.edu/", "http://localhost.example",
          "http://127.0.0.1@example.edu/", "http://example.edu\\@127.0.0.1/", "https://a:b@example.edu/",
          "http://%6cocalhost/", "file:///etc/passwd", "javascript://localhost/%0aalert(1)", "ftp://127.0.0.1/",
          "https://example.edu/a b", "https://example.edu/\r\nX: y", "https://example.edu/#x", "https:///x"}) {
        INFO(url);
        CHECK_FALSE(is_safe_address(url));
    }
}

TEST_CASE("origins are compared by scheme, host and port") {
    CHECK(have_same_origin("https://LMS.example.edu:443/a", "https://lms.example.edu/b"));
    CHECK_FALSE(have_same_origin("https://a.lms.example.edu", "https://lms.example.edu"));
    CHECK(is_within_origin("https://a.lms.example.edu/x", "https://lms.example.edu"));
    CHECK_FALSE(is_within_origin("https://alms.example.edu", "https://lms.example.edu"));
    CHECK_FALSE(is_within_origin("https://lms.example.edu:444", "https://lms.example.edu"));
    CHECK_FALSE(is_within_origin("", ""));
}

TEST_CASE("a service's address keeps its query") {
    CHECK(with_segment("https://m.example/3/lineitem?type_id=1", "scores") ==
          "https://m.example/3/lineitem/scores?type_id=1");
    CHECK(with_segment("https://m.example/3/", "scores") == "https://m.example/3/scores");
    CHECK(with_parameters("https://m.example/?a=1", {{"b", "x y&"}, {"c", ""}}) == "https://m.example/?a=1&b=x%20y%26");
}

TEST_CASE("the next page is found among other links") {
    CHECK(next_link(R"(<https://a/?p=1,2>; rel="current",<https://a/?p=2;x>; rel="next", <https://a/9>; rel=last)") ==
          "https://a/?p=2;x");
    CHECK(next_link("<https://a/2> ; REL=next\r\n") == "https://a/2");
    CHECK(next_link(R"(<https://a/next>; rel="differences"; title="next")").empty());
    CHECK(next_link("<>;=;<").empty());
}

TEST_CASE("only a role in the course counts") {
    const std::string lis = "http://purl.imsglobal.org/vocab/lis/v2/";
    using course::Role;
    CHECK(role_among({lis + "membership#Learner", lis + "institution/person#Instructor"}) == Role::student);
    CHECK(role_among({lis + "membership/Learner#Instructor"}) == Role::student);
    CHECK(role_among({lis + "membership#Instructor", lis + "membership#Learner"}) == Role::instructor);
    CHECK(role_among({"Instructor"}) == Role::instructor);
    CHECK(role_among({lis + "membership/Instructor#TeachingAssistant", lis + "membership#Instructor"}) ==
          Role::assistant);
    CHECK_FALSE(role_among({lis + "system/person#Administrator", lis + "institution/person#Administrator",
                            lis + "membership#Mentor", "https://example.edu/membership#Instructor"}));
}

TEST_CASE("another's JSON may hold anything") {
    const auto document = parse_document(R"({"id": 17, "list": ["a", {}], "text": "\"[[", "minus": -1.5})");
    CHECK(text_of(document["id"]) == "17");
    CHECK(text_of(document["list"]).empty());
    CHECK(lists(document["list"], "a"));
    CHECK(items_of(document["text"]).empty());
    CHECK(number_of(document["minus"]) == -1.5);
    CHECK_FALSE(number_of(document["absent"]["deeper"]));
    CHECK(parse_document(std::string(500'000, '[') + std::string(500'000, ']')).is_null());
}

TEST_CASE("the challenge is that of RFC 7636's example") {
    CHECK(code_challenge("dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk") ==
          "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM");
}

TEST_CASE("a token that is changed anywhere gives no claims") {
    const auto key = SigningKey::generate();
    const auto keys = key.public_key_set();
    const auto token = key.sign(Json::object({{"sub", "sample"}}));
    CHECK(SignedToken(token).claims_if_signed_by(keys).value()["sub"].text() == "sample");
    CHECK(keys["keys"].items().at(0).keys() == std::vector<std::string>{"kty", "use", "alg", "kid", "n", "e"});
    const auto is_believed = [&](const std::string& text) {
        try {
            return SignedToken(text).claims_if_signed_by(keys).has_value();
        } catch (const Untrusted&) {
            return false;
        }
    };
    std::mt19937 random(1);
    // The last character has bits that stand for nothing.
    for (size_t place = 0; place + 1 < token.size(); ++place) {
        auto changed = token;
        changed[place] = "Aa0._=\x01"[random() % 7];
        INFO(changed);
        CHECK(is_believed(changed) == (changed == token));
        CHECK_FALSE(is_believed(token.substr(0, place)));
    }
}

TEST_CASE("no malformed key, header or signature is believed, or ends the program") {
    const auto rsa = SigningKey::generate().public_key_set()["keys"].items().at(0);
    // The generator of P-256, which is a point on that curve.
    const auto curve = Json::object({{"kty", "EC"},
                                     {"crv", "P-256"},
                                     {"x", "axfR8uEsQkf4vOblY6RA8ncDfYEt6zOg9KE5RdiYwpY"},
                                     {"y", "T-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU"}});
    const auto encoded = [](const std::string& bytes) {
        return replace_all(replace_all(replace_all(to_base64(bytes), "=", ""), "+", "-"), "/", "_");
    };
    const auto is_believed = [&](const std::string& header, size_t signature_bytes, const Json& key) {
        auto keys = Json::array();
        keys.push(key);
        try {
            const SignedToken token(encoded(header) + ".e30." + encoded(std::string(signature_bytes, '\x01')));
            return token.claims_if_signed_by(Json::object({{"keys", keys}})).has_value();
        } catch (const Untrusted&) {
            return false;
        }
    };
    for (const auto* header : {"[]", "7", "{}", "{", R"({"alg": 7})", R"({"alg": "RS256", "kid": {}})"}) {
        CHECK_FALSE(is_believed(header, 256, rsa));
    }
    for (const std::string algorithm : {"RS256", "PS256", "PS512", "ES256", "ES512"}) {
        const auto header = Json::object({{"alg", algorithm}}).compact();
        auto key = algorithm.starts_with("ES") ? curve : rsa;
        key.set("alg", algorithm);
        for (const size_t bytes : {0, 1, 2, 63, 64, 65, 132, 255, 256, 257, 5000}) {
            CHECK_FALSE(is_believed(header, bytes, key));
        }
        for (const auto* member : {"n", "e", "d", "p", "x", "y", "crv"}) {
            for (const auto& value : {Json(""), Json("A"), Json("AA"), Json("A=AA"), Json("A==="), Json::object()}) {
                auto broken = key;
                broken.set(member, value);
                CHECK_FALSE(is_believed(header, algorithm.starts_with("ES") ? 64 : 256, broken));
            }
        }
    }
}
