#include "judge/url/url.hpp"

#include "judge/base/text.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/grammar/hexdig_chars.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/parse_query.hpp>
#include <boost/url/rfc/pchars.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

namespace judge {
namespace {

namespace urls = boost::urls;

bool starts_with_escape(std::string_view text) {
    return text.size() >= 3 && text[0] == '%' && urls::grammar::hexdig_chars(text[1]) &&
           urls::grammar::hexdig_chars(text[2]);
}

// Escapes all but the `kept` characters and the escapes that are already there, so that Boost.URL will take the text.
std::string well_formed(std::string_view text, const urls::grammar::lut_chars& kept) {
    std::string escaped;
    escaped.reserve(text.size());
    for (; !text.empty(); text.remove_prefix(1)) {
        if (kept(text.front()) || starts_with_escape(text)) {
            escaped += text.front();
        } else {
            escaped += urls::encode(text.substr(0, 1), kept);
        }
    }
    return escaped;
}

} // namespace

std::string percent_encoded(std::string_view text) {
    return urls::encode(text, urls::unreserved_chars);
}

std::string percent_decoded(std::string_view text) {
    return urls::pct_string_view(well_formed(text, urls::pchars)).decode();
}

Form::Form(std::string_view encoded, size_t most_fields) {
    const auto query = well_formed(encoded, urls::pchars);
    const auto fields = urls::parse_query(query).value();
    urls::encoding_opts as_form;
    as_form.space_as_plus = true;
    size_t count = 0;
    for (auto field = fields.begin(); field != fields.end() && count < most_fields; ++field, ++count) {
        if (const auto [name, value, has_value] = *field; has_value) {
            fields_.emplace(name.decode(as_form), value.decode(as_form));
        }
    }
}

std::string Form::operator[](const std::string& name) const {
    const auto found = fields_.find(name);
    return found == fields_.end() ? "" : found->second;
}

std::optional<Url> parse_url(std::string_view text) {
    // Boost 1.81 refuses a name that begins like an IPv4 address, as 10.0.0.5.example.org does, unless its dots are
    // escaped. Within the brackets of an IPv6 address they may not be.
    const auto with_dots = urls::pchars + urls::grammar::lut_chars("/?#[]");
    const auto escaped = well_formed(text, contains(text, "[") ? with_dots : with_dots - urls::grammar::lut_chars('.'));
    const auto url = urls::parse_uri(escaped);
    // It also takes the x of host:80x for a path, though after a host a path must begin with a slash.
    if (!url || url->encoded_host_address().empty() || !(url->encoded_path().empty() || url->is_path_absolute())) {
        return std::nullopt;
    }
    return Url{.scheme = to_lower(url->scheme()),
               .host = url->host_address(),
               .port = url->has_port() ? std::optional<std::string>(url->port()) : std::nullopt,
               .has_target = url->encoded_path().size() > 1 || url->has_query() || url->has_fragment()};
}

} // namespace judge
