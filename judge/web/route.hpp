#pragma once

#include "judge/web/auth/access.hpp"
#include "judge/web/http/server.hpp"
#include "judge/web/request_context.hpp"

#include <functional>

namespace judge::web {

// May throw HttpError, service::Refusal, InputError (400) or StorageFailure (507).
using Handler = std::function<Response(const RequestContext&)>;

// One address of the site. Its handler runs only for those whom `access` admits, and never for a forged request.
struct Route {
    std::string method;
    // As Router takes it.
    std::string pattern;
    Access access = Access::instructor;
    Handler handle;
    Delay delay = Delay::none;
};

// Makes a handler of a function whose first parameter holds the parts of the site that it uses.
template <typename Needs>
Handler bound(const Needs& needs, Response (*handle)(const Needs&, const RequestContext&)) {
    return [needs, handle](const RequestContext& context) { return handle(needs, context); };
}

} // namespace judge::web
