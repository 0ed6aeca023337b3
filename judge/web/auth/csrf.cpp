#include "judge/web/auth/csrf.hpp"

#include "judge/base/hash.hpp"

namespace judge::web {

std::string csrf_token(std::string_view secret) {
    return hash_of("csrf", secret);
}

void check_for_forgery(const RequestContext& context, std::string_view secret) {
    const auto& request = context.request;
    if (context.user && request.headers.contains("authorization")) {
        return;
    }
    const auto sent = request.headers.contains("x-csrf-token") ? request.header("x-csrf-token") : context.form["csrf"];
    const auto sender = request.header("sec-fetch-site");
    if (secret.empty() || !store::equal_secrets(sent, csrf_token(secret)) || sender == "cross-site" ||
        sender == "same-site") {
        throw HttpError(403,
                        "This form has expired, or came from another site. Load the page again, and try once more.");
    }
}

} // namespace judge::web
