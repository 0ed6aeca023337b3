#pragma once

#include "judge/web/request_context.hpp"

namespace judge::web {

// Proves that a form came from a page of ours: another site can neither read nor guess it. `secret` is the cookie's.
std::string csrf_token(std::string_view secret);

// For a request that changes something. Throws HttpError unless it has a valid bearer token or the cookie's CSRF token.
void check_for_forgery(const RequestContext& context, std::string_view secret);

} // namespace judge::web
