#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

// URLs and forms, through Boost.URL. That library takes only what RFC 3986 allows, but browsers, scripts and people
// also send brackets, raw UTF-8 and a % that starts no escape. Here each of those stands for itself.
namespace judge {

// Leaves only letters, digits and -._~ as they are.
std::string percent_encoded(std::string_view text);
// A + stays a +.
std::string percent_decoded(std::string_view text);

// The fields of a query string or of a posted form, where a + is a space. Of two with one name the first counts, and
// only the first `most_fields` are read.
class Form {
public:
    Form() = default;
    explicit Form(std::string_view encoded, size_t most_fields = 100);

    // "" where there is no such field.
    [[nodiscard]] std::string operator[](const std::string& name) const;

private:
    std::map<std::string, std::string> fields_;
};

// The parts of SCHEME://HOST:PORT/PATH that say which server is meant.
struct Url {
    // In lower case.
    std::string scheme;
    // Decoded, and for IPv6 without the brackets.
    std::string host;
    // The digits after the colon, if there is one. They may be none, or too many for a port.
    std::optional<std::string> port;
    // Whether there is more after the port than one slash: a path, a query or a fragment.
    bool has_target = false;
};

// Nothing for text that is no URL, or that names no host.
std::optional<Url> parse_url(std::string_view text);

} // namespace judge
