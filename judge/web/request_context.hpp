#pragma once

#include "judge/store/accounts.hpp"
#include "judge/url/url.hpp"
#include "judge/web/http/message.hpp"

namespace judge::web {

// A request as its route gets it: decoded, and with the user who sent it.
struct RequestContext {
    const Request& request;
    // Nothing for a stranger.
    std::optional<store::User> user;
    // What stood for each * of the route's pattern.
    std::vector<std::string> parts;
    Form query;
    Form form;

    [[nodiscard]] bool is_instructor() const { return user && user->is_instructor; }
};

} // namespace judge::web
