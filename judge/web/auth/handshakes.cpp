#include "judge/web/auth/handshakes.hpp"

#include <fmt/format.h>

namespace judge::web {

// A post from a platform comes without cookies, so two tabs would replace each other's. Sixteen names make that rare,
// and keep the cookies from piling up.
BrowserTie::BrowserTie(const Request& request, std::string_view state, bool is_https)
    : is_https_(is_https), name_(fmt::format("{}judge-state-{}", is_https ? "__Host-" : "", state.front())),
      secret_(store::random_secret()) {
    if (auto present = request.cookie(name_); present.size() == secret_.size()) {
        secret_ = std::move(present);
    }
}

void BrowserTie::set(Response& response) const {
    response.headers["Set-Cookie"] = fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", name_, secret_,
                                                 handshake_lifetime / 1000, is_https_ ? "; Secure" : "");
}

bool BrowserTie::holds_for(const Request& request) const {
    return store::equal_secrets(request.cookie(name_), secret_);
}

} // namespace judge::web
