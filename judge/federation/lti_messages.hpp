#pragma once

#include "judge/federation/jose.hpp"
#include "judge/federation/lti_platform.hpp"

// What a platform and this site tell each other through the browser.
namespace judge::federation {

// How a platform asks for a launch to begin. Nothing of it is proven.
struct LoginRequest {
    std::string login_hint;
    std::string message_hint;
};

// Where to send the browser, so that it comes back with a token.
std::string authentication_url(const Platform& platform, const LoginRequest& login, const ToolAddresses& tool,
                               const std::string& state, const std::string& nonce);

// A platform's wish that an instructor choose what to link to.
struct DeepLinkRequest {
    std::string return_url;
    // Goes back as it came.
    Json data;
    bool takes_several = false;
    bool takes_columns = true;
    bool is_from_moodle = false;
};

struct Launch {
    std::string deployment;
    // The course on the platform.
    std::string context;
    std::string course_title;
    CourseServices services;
    Member member;
    // The link's custom parameter, and its column in the gradebook. Each may be "".
    std::string assignment;
    std::string column_url;
    std::optional<DeepLinkRequest> deep_link;
};

// Reads the claims of a token that has been verified. Throws Untrusted for one that is no launch from a course.
Launch launch_in(const Json& claims);

// An assignment, as a platform is told of it.
struct Offer {
    std::string id;
    std::string title;
    // In hundredths.
    int64_t maximum = 0;
};

// In hundredths: what the column that comes with a link is to be out of.
int64_t column_maximum(const DeepLinkRequest& request, const Offer& offer);
// How a gradebook's column for it is described.
Json column_for(const Offer& offer);
constexpr auto column_tag = "judge";

// The token that the browser is to post to the launch's `return_url`.
std::string deep_link_response(const Platform& platform, const Launch& launch, const std::vector<Offer>& chosen,
                               const ToolAddresses& tool, const SigningKey& key, Time now);

} // namespace judge::federation
