#include "judge/web/auth/sessions.hpp"

#include "judge/base/text.hpp"

#include <fmt/format.h>

namespace judge::web {

std::optional<store::User> Sessions::user_of(const Request& request) const {
    if (request.headers.contains("authorization")) {
        const auto value = request.header("authorization");
        return to_lower(value).starts_with("bearer ") ? accounts_.with_token(trim(value.substr(7))) : std::nullopt;
    }
    const auto secret = secret_of(request);
    return secret.empty() ? std::nullopt : accounts_.with_session(secret);
}

void Sessions::sign_in(const store::User& user, Response& response) const {
    set_secret(response, accounts_.start_session(user));
}

void Sessions::sign_out(const Request& request, Response& response) const {
    accounts_.end_session(secret_of(request));
    set_secret(response, "");
}

std::string Sessions::secret_of(const Request& request) const {
    return request.cookie(cookie_name());
}

void Sessions::set_secret(Response& response, const std::string& secret) const {
    response.headers["Set-Cookie"] =
        fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_name(), secret,
                    secret.empty() ? 0 : store::session_lifetime / 1000, is_https_ ? "; Secure" : "");
}

// With this prefix, a browser lets no other host of the same domain set the cookie.
std::string Sessions::cookie_name() const {
    return is_https_ ? "__Host-judge" : "judge";
}

} // namespace judge::web
