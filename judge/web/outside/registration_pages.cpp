#include "judge/federation/address.hpp"
#include "judge/federation/lti_registration.hpp"
#include "judge/web/outside/outside.hpp"

// Registering makes the site fetch an address and trust its keys, so it takes an instructor's invitation, or the
// instructor.
namespace judge::web {
namespace {

federation::RegistrationRequest registration_request(const Form& fields) {
    if (!federation::is_safe_address(fields["openid_configuration"])) {
        throw HttpError(400, "Paste this address into your learning platform, where it registers a tool. The platform "
                             "then adds its own https:// address to it.");
    }
    return {fields["openid_configuration"], fields["registration_token"]};
}

Response complete_registration(const LtiPages& pages, const RequestContext& context, const Form& fields) {
    federation::require_token_library();
    const auto [platform, deployment] =
        register_with_platform(registration_request(fields), {safe_site_url(pages.options, context.request)},
                               pages.options.title_with(context.rules->plan));
    pages.platforms.add(platform, {deployment});
    return framed_page(pages, context, "lti-notice", "The site is registered",
                       {{"message", "Activate the tool on the platform, and add it to a course."}, {"closes", true}});
}

Response register_by_invitation(const LtiPages& pages, const RequestContext& context) {
    // One at a time, so that an invitation serves one platform, and is still good after a failure.
    static std::mutex mutex;
    const auto invitation = context.query["invitation"];
    const auto require_invitation = [&] {
        if (!pages.platforms.is_invited(invitation)) {
            throw HttpError(403, "This address has been used, or has expired. An instructor of the site can make a new "
                                 "one, on its Platforms page.");
        }
    };
    require_invitation();
    const std::lock_guard lock(mutex);
    require_invitation();
    auto response = complete_registration(pages, context, context.query);
    pages.platforms.use_invitation(invitation);
    return response;
}

Response begin_registration(const LtiPages& pages, const RequestContext& context) {
    if (!context.query["invitation"].empty()) {
        return register_by_invitation(pages, context);
    }
    if (is_in_frame(context.request) || !context.may(course::Right::manage)) {
        const auto here = context.request.path + "?" + context.request.query;
        return framed_page(
            pages, context, "lti-notice", "This needs an instructor",
            {{"message", "Use the address from the site's Platforms page, or go on as an instructor of "
                         "the site."},
             {"window", context.may(course::Right::manage) ? here : "/sign-in?next=" + percent_encoded(here)}},
            403);
    }
    const auto request = registration_request(context.query);
    return pages.renderer.page(context, "lti-register", "Register with a platform",
                               {{"configuration", request.configuration_url}, {"token", request.token}});
}

Response confirm_registration(const LtiPages& pages, const RequestContext& context) {
    return complete_registration(pages, context, context.form);
}

} // namespace

std::vector<Route> registration_routes(const LtiPages& pages) {
    return {
        {"GET", "/lti/register", Access::anyone, framed(pages, bound(pages, begin_registration)), Delay::other_server},
        {"POST", "/lti/register", Access::instructor, framed(pages, bound(pages, confirm_registration)),
         Delay::other_server}};
}

} // namespace judge::web
