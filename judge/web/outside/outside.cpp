#include "judge/web/outside/outside.hpp"

#include "judge/base/display.hpp"
#include "judge/base/shared_library.hpp"
#include "judge/federation/address.hpp"
#include "judge/web/forms.hpp"

namespace judge::web {
namespace {

// A platform's pages may be on any host, whatever its issuer, and so may the forms that lead back to it.
constexpr auto framed_policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                               "base-uri 'none'";

} // namespace

std::string safe_site_url(const SiteOptions& options, const Request& request) {
    auto url = options.base_url(request);
    if (!federation::is_safe_address(url)) {
        throw HttpError(400, "This needs an https:// address for the site, and " + in_quotes(url) +
                                 " is none. Start `judge serve` with --public-url.");
    }
    return url;
}

Response with_refusals_explained(const std::function<Response()>& act) {
    try {
        return act();
    } catch (const federation::Untrusted& doubt) {
        throw HttpError(403, as_sentence(std::string("This was refused: ") + doubt.what()));
    } catch (const service::NotAdmitted& refusal) {
        throw HttpError(403, refusal.what());
    } catch (const federation::RemoteFailure& failure) {
        throw HttpError(502, as_sentence(std::string("The other server failed: ") + failure.what()));
    } catch (const LibraryAbsent& absent) {
        throw HttpError(503, as_sentence(absent.what()));
    }
}

std::string absent_library() {
    try {
        federation::require_web_library();
        federation::require_token_library();
        return "";
    } catch (const LibraryAbsent& absent) {
        return as_sentence(absent.what());
    }
}

Response framed_page(const LtiPages& pages, const RequestContext& context, const std::string& name,
                     const std::string& title, const Fields& fields, int status) {
    const auto all = fields + Fields{{"site_title", pages.options.title_with(context.rules->plan)}, {"title", title}};
    return {status,
            "text/html; charset=utf-8",
            pages.templates.render(name, all),
            {{"Content-Security-Policy", framed_policy}}};
}

Handler framed(const LtiPages& pages, Handler handle) {
    return [pages, handle = std::move(handle)](const RequestContext& context) {
        try {
            return with_refusals_explained([&] { return handle(context); });
        } catch (const HttpError& error) {
            return framed_page(pages, context, "lti-notice", "That did not work", {{"message", error.what()}},
                               error.status());
        }
    };
}

bool is_in_frame(const Request& request) {
    return request.header("sec-fetch-dest").ends_with("frame");
}

} // namespace judge::web
