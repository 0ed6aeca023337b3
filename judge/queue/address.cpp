#include "judge/queue/address.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/url/url.hpp"

#include <algorithm>

namespace judge::queue {
namespace {

[[noreturn]] void refuse(const std::string& cause) {
    throw InputError("--queue takes nats://HOST:PORT or tls://HOST:PORT, but " + cause);
}

void set_secret(Address& address, std::string_view secret) {
    const size_t colon = secret.find(':');
    const bool is_token = colon == std::string_view::npos;
    address.token = is_token ? secret : "";
    address.user = is_token ? "" : secret.substr(0, colon);
    address.password = is_token ? "" : secret.substr(colon + 1);
}

// The NATS client also takes an IPv6 address without its brackets, if a port follows.
std::string with_brackets(std::string_view place) {
    std::string text(place);
    const bool lacks_them = !place.starts_with('[') && std::ranges::count(place, ':') > 1;
    return lacks_them ? "[" + text.insert(text.rfind(':'), "]") : text;
}

void add_server(Address& address, std::string_view text) {
    const auto scheme = to_lower(text.substr(0, text.find("://")));
    if (!contains(text, "://") || (scheme != "nats" && scheme != "tls")) {
        refuse("this starts with neither nats:// nor tls://");
    }
    address.needs_tls = address.needs_tls || scheme == "tls";
    // People paste passwords with a / # ? or @ unescaped, so the secret is taken out before the rest is read as a URL.
    auto place = text.substr(scheme.size() + 3);
    if (const size_t at = place.rfind('@'); at != std::string_view::npos) {
        set_secret(address, percent_decoded(place.substr(0, at)));
        place.remove_prefix(at + 1);
    }
    const auto url = parse_url(scheme + "://" + with_brackets(place));
    // The NATS client is given the place as it was typed, and decodes nothing in it.
    const auto is_host_character = [](char c) { return is_name_character(c) || contains(".-:", {&c, 1}); };
    if (!url || url->has_target || contains(place, "%") || !std::ranges::all_of(url->host, is_host_character)) {
        refuse("this has no valid host and port");
    }
    if (url->port) {
        if (const auto port = parse_integer(*url->port); !port || *port < 1 || *port > 65535) {
            refuse("the port is not a number from 1 to 65535");
        }
    }
    place.remove_suffix(place.ends_with('/') ? 1 : 0);
    address.servers.push_back({scheme + "://" + std::string(place), url->host});
}

} // namespace

std::string Address::shown() const {
    std::vector<std::string> urls(servers.size());
    std::ranges::transform(servers, urls.begin(), &Server::url);
    return join(urls, ",");
}

bool Address::has_secrets() const {
    return !password.empty() || !token.empty() || is_signed_user || !key.empty();
}

Address parse_address(std::string_view urls) {
    Address address;
    for (const auto url : split(urls, ',')) {
        add_server(address, trim(url));
    }
    return address;
}

void read_credentials(Address& address, const fs::path& file) {
    const auto text = decode_text(read_file(file, 64 * kibibyte));
    const auto secret = trim(text);
    address.credentials = file;
    address.is_signed_user = contains(secret, "BEGIN NATS USER JWT");
    if (!address.is_signed_user && (secret.empty() || contains(secret, "\n"))) {
        throw InputError({file.string()}, "expected one line with USER:PASSWORD or a token, or a NATS .creds file");
    }
    set_secret(address, address.is_signed_user ? "" : secret);
}

} // namespace judge::queue
