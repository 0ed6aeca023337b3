#include "judge/base/text.hpp"
#include "judge/url/url.hpp"
#include "tests/support/catch.hpp"

#include <cctype>
#include <random>

using namespace judge;

namespace {

// "Percent-decode" of the WHATWG URL standard, which is how browsers read.
std::string decoded_as_browsers_do(const std::string& text) {
    const auto is_hex = [&](size_t at) { return at < text.size() && std::isxdigit(static_cast<uint8_t>(text[at])); };
    std::string bytes;
    for (size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '%' && is_hex(at + 1) && is_hex(at + 2)) {
            bytes += static_cast<char>(std::stoi(text.substr(at + 1, 2), nullptr, 16));
            at += 2;
        } else {
            bytes += text[at];
        }
    }
    return bytes;
}

} // namespace

TEST_CASE("any bytes survive being encoded") {
    std::string bytes;
    for (int c = 0; c < 256; ++c) {
        bytes += static_cast<char>(c);
    }
    CHECK(percent_decoded(percent_encoded(bytes)) == bytes);
    CHECK(Form("a=1&b=" + percent_encoded(bytes))["b"] == bytes);
    CHECK(percent_encoded("aZ09-._~ +/é'") == "aZ09-._~%20%2B%2F%C3%A9%27");
    CHECK(percent_encoded("").empty());
}

TEST_CASE("a plus is a space in a form, and a plus in a path") {
    CHECK(Form("my+field=c%2B%2b+17")["my field"] == "c++ 17");
    CHECK(percent_decoded("c++%2017") == "c++ 17");
}

TEST_CASE("what RFC 3986 forbids stands for itself") {
    const std::string text =
        GENERATE("a[0]", "{x|y}^`\\\"<>", "café", "\xff\xfe", "100%", "%zz%4", "%%", "a b\r\n", "#1");
    CHECK(percent_decoded(text) == text);
    CHECK(Form("q=" + text + "&next=1")["q"] == text);
    CHECK(Form("q=" + text + "&next=1")["next"] == "1");
    CHECK(Form(text + "=1")[text] == "1");
}

TEST_CASE("the first field of a name counts, and one without a value is none") {
    const Form form("&a&a=1=2&a=3&&b=&=c&");
    CHECK(form["a"] == "1=2");
    CHECK(form["b"].empty());
    CHECK(form[""] == "c");
    CHECK(Form("")["a"].empty());
}

TEST_CASE("a form is read only up to its hundredth field") {
    CHECK(Form(std::string(99, '&') + "a=1")["a"] == "1");
    CHECK(Form(std::string(100, '&') + "a=1")["a"].empty());
}

TEST_CASE("any text is read as a browser would read it") {
    using namespace std::string_view_literals;
    constexpr auto alphabet = "%%%&&==+ab2F[]#?/ \0\xc3"sv;
    std::mt19937 random(13);
    for (int round = 0; round < 5000; ++round) {
        std::string text(random() % 16, ' ');
        for (auto& c : text) {
            c = alphabet[random() % alphabet.size()];
        }
        INFO(text);
        REQUIRE(percent_decoded(text) == decoded_as_browsers_do(text));
        std::map<std::string, std::string> fields;
        const auto spaced = replace_all(text, "+", " ");
        for (const auto piece : split(spaced, '&')) {
            const std::string field(piece);
            if (const auto equals = field.find('='); equals != std::string::npos) {
                fields.emplace(decoded_as_browsers_do(field.substr(0, equals)),
                               decoded_as_browsers_do(field.substr(equals + 1)));
            }
        }
        const Form form(text);
        for (const auto& [name, value] : fields) {
            REQUIRE(form[name] == value);
        }
    }
}

TEST_CASE("a URL's host is found") {
    const auto host_of = [](std::string_view text) { return parse_url(text).value().host; };
    CHECK(host_of("https://judge.example.edu") == "judge.example.edu");
    CHECK(host_of("http://127.0.0.1:8080/") == "127.0.0.1");
    CHECK(host_of("http://192.0.2.5.example.org:80") == "192.0.2.5.example.org");
    CHECK(host_of("http://[::1]:8080") == "::1");
    CHECK(host_of("http://[::ffff:192.0.2.5]") == "::ffff:192.0.2.5");
    CHECK(host_of("https://bücher.example/100%") == "bücher.example");
    CHECK(host_of("http://localhost:secret@judge.example.edu") == "judge.example.edu");
    CHECK(host_of("http://judge.example.edu/@localhost") == "judge.example.edu");
}

TEST_CASE("a URL's scheme, port and target are told apart") {
    const auto url = parse_url("HTTPS://host:99999/").value();
    CHECK(url.scheme == "https");
    CHECK(url.port == "99999");
    CHECK_FALSE(url.has_target);
    CHECK_FALSE(parse_url("https://host").value().port.has_value());
    CHECK(parse_url(GENERATE("https://host/a", "https://host?", "https://host/#a")).value().has_target);
}

TEST_CASE("text that names no host is no URL") {
    const std::string text = GENERATE("", "host", "host:80", "http://", "http:///a", "http://:80", "http://[::1",
                                      "http://[host]", "http://host:port", "http://host:80x", "http://[::1]x");
    INFO(text);
    CHECK_FALSE(parse_url(text).has_value());
}
