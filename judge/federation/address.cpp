#include "judge/federation/address.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/url/url.hpp"

#include <algorithm>
#include <arpa/inet.h>
#include <fmt/format.h>

namespace judge::federation {
namespace {

constexpr size_t longest_address = 4000;

Url origin_of(std::string_view url) {
    auto parts = parse_url(url).value_or(Url());
    parts.host = to_lower(parts.host);
    parts.port = parts.port.value_or(parts.scheme == "https" ? "443" : "80");
    return parts;
}

bool says_next(std::string_view link_parameters) {
    return std::ranges::any_of(split(link_parameters, ';'), [](std::string_view parameter) {
        const auto text = to_lower(trim(parameter));
        return trim(text.substr(0, text.find('='))) == "rel" && mentions_word(text, "next");
    });
}

} // namespace

bool is_on_loopback(std::string_view url) {
    const auto host = origin_of(url).host;
    in_addr number{};
    return host == "localhost" || host == "::1" ||
           (host.starts_with("127.") && inet_pton(AF_INET, host.c_str(), &number) == 1);
}

bool is_safe_address(std::string_view url) {
    const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != '\\' && c != '#'; };
    if (url.size() > longest_address || !std::ranges::all_of(url, is_plain) || !parse_url(url)) {
        return false;
    }
    const auto rest = url.substr(url.find("//") + 2);
    const auto scheme = origin_of(url).scheme;
    return rest.substr(0, rest.find_first_of("/?")).find_first_of("@%") == std::string_view::npos &&
           (scheme == "https" || (scheme == "http" && is_on_loopback(url)));
}

void require_safe_address(std::string_view what, std::string_view url) {
    if (!is_safe_address(url)) {
        throw InputError(fmt::format("{} must be an https:// address, or an http:// address on loopback; not {}", what,
                                     in_quotes(url, 200)));
    }
}

bool have_same_origin(std::string_view url, std::string_view other) {
    return is_within_origin(url, other) && origin_of(url).host == origin_of(other).host;
}

bool is_within_origin(std::string_view url, std::string_view other) {
    const auto inner = origin_of(url);
    const auto outer = origin_of(other);
    return !outer.host.empty() && inner.scheme == outer.scheme && inner.port == outer.port &&
           ("." + inner.host).ends_with("." + outer.host);
}

std::string form_encoded(const Parameters& parameters) {
    std::vector<std::string> pairs;
    for (const auto& [name, value] : parameters) {
        if (!value.empty()) {
            pairs.push_back(fmt::format("{}={}", name, percent_encoded(value)));
        }
    }
    return join(pairs, "&");
}

std::string with_parameters(std::string_view url, const Parameters& parameters) {
    return fmt::format("{}{}{}", url, contains(url, "?") ? '&' : '?', form_encoded(parameters));
}

std::string with_segment(std::string_view url, std::string_view segment) {
    const auto path = url.substr(0, url.find('?'));
    return fmt::format("{}{}{}{}", path, path.ends_with('/') ? "" : "/", segment, url.substr(path.size()));
}

// A target may hold commas and semicolons, but never an angle bracket.
std::string next_link(std::string_view header) {
    for (const auto link : split(header, '<')) {
        if (const auto end = link.find('>'); end != std::string_view::npos && says_next(link.substr(end + 1))) {
            return std::string(trim(link.substr(0, end)));
        }
    }
    return "";
}

} // namespace judge::federation
