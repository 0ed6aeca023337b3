#include "judge/federation/lti_messages.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/course/points.hpp"
#include "judge/federation/address.hpp"
#include "judge/federation/documents.hpp"
#include "judge/federation/id_token.hpp"

namespace judge::federation {
namespace {

constexpr auto lti_version = "1.3.0";
constexpr size_t longest_id = 255;

std::string claim_name(std::string_view name, std::string_view part = "lti") {
    return "https://purl.imsglobal.org/spec/" + std::string(part) + "/claim/" + std::string(name);
}

std::string required_id(const Json& value, const char* if_absent) {
    auto id = text_of(value);
    if (id.empty() || id.size() > longest_id) {
        throw Untrusted(if_absent);
    }
    return id;
}

DeepLinkRequest deep_link_in(const Json& settings) {
    DeepLinkRequest request{.return_url = text_of(settings["deep_link_return_url"]),
                            .data = settings["data"],
                            .takes_several = is_true(settings["accept_multiple"]),
                            .takes_columns = !settings.has("accept_lineitem") || is_true(settings["accept_lineitem"])};
    if (!is_safe_address(request.return_url)) {
        throw Untrusted("the address to return to is not an https:// address");
    }
    if (!lists(settings["accept_types"], "ltiResourceLink")) {
        throw Untrusted("the platform takes no link to an assignment in this place");
    }
    return request;
}

} // namespace

std::string authentication_url(const Platform& platform, const LoginRequest& login, const ToolAddresses& tool,
                               const std::string& state, const std::string& nonce) {
    return with_parameters(platform.auth_url, {{"scope", "openid"},
                                               {"response_type", "id_token"},
                                               {"response_mode", "form_post"},
                                               {"prompt", "none"},
                                               {"client_id", platform.client_id},
                                               {"redirect_uri", tool.launch()},
                                               {"login_hint", login.login_hint},
                                               {"lti_message_hint", login.message_hint},
                                               {"state", state},
                                               {"nonce", nonce}});
}

Launch launch_in(const Json& claims) {
    if (text_of(claims[claim_name("version")]) != lti_version) {
        throw Untrusted("the token is not one of LTI 1.3");
    }
    const auto context = claims[claim_name("context")];
    const auto grades = claims[claim_name("endpoint", "lti-ags")];
    Launch launch{
        .deployment = required_id(claims[claim_name("deployment_id")], "the launch names no deployment"),
        .context = required_id(context["id"], "the launch does not come from a course"),
        .course_title = printable_line(first_bytes(text_of(context[context.has("title") ? "title" : "label"]), 200)),
        .services = {.members_url =
                         text_of(claims[claim_name("namesroleservice", "lti-nrps")]["context_memberships_url"]),
                     .columns_url = text_of(grades["lineitems"]),
                     .scopes = join(texts_of(grades["scope"]), " ")},
        .member = {person_in(claims), role_among(texts_of(claims[claim_name("roles")]))}};
    auto& person = launch.member.person;
    person.official_id = trim(text_of(claims[claim_name("lis")]["person_sourcedid"]));
    // Canvas leaves the name of a variable where it has no value for it.
    if (person.official_id.starts_with('$')) {
        person.official_id.clear();
    }
    const auto type = text_of(claims[claim_name("message_type")]);
    if (type == "LtiDeepLinkingRequest") {
        launch.deep_link = deep_link_in(claims[claim_name("deep_linking_settings", "lti-dl")]);
        launch.deep_link->is_from_moodle =
            text_of(claims[claim_name("tool_platform")]["product_family_code"]) == "moodle";
    } else if (type == "LtiResourceLinkRequest") {
        required_id(claims[claim_name("resource_link")]["id"], "the launch does not come from a link");
        launch.assignment = trim(text_of(claims[claim_name("custom")]["assignment"]));
        launch.column_url = text_of(grades["lineitem"]);
    } else {
        throw Untrusted("a message of the type " + in_quotes(type) + " is not understood here");
    }
    return launch;
}

// Moodle takes only whole numbers up to 100, and of several links it silently drops those with any other.
int64_t column_maximum(const DeepLinkRequest& request, const Offer& offer) {
    constexpr int64_t moodles_most = 100'00;
    const bool fits = !request.is_from_moodle || (offer.maximum % 100 == 0 && offer.maximum <= moodles_most);
    return fits ? offer.maximum : moodles_most;
}

Json column_for(const Offer& offer) {
    return Json::object({{"label", offer.title},
                         {"scoreMaximum", course::as_number(offer.maximum)},
                         {"resourceId", offer.id},
                         {"tag", column_tag}});
}

std::string deep_link_response(const Platform& platform, const Launch& launch, const std::vector<Offer>& chosen,
                               const ToolAddresses& tool, const SigningKey& key, Time now) {
    const auto& request = launch.deep_link.value();
    const auto item_for = [&](const Offer& offer) {
        auto item = Json::object({{"type", "ltiResourceLink"},
                                  {"title", offer.title},
                                  {"url", tool.launch()},
                                  {"custom", Json::object({{"assignment", offer.id}})},
                                  {"window", Json::object({{"targetName", "_blank"}})}});
        if (request.takes_columns && offer.maximum > 0) {
            item.set("lineItem", column_for({offer.id, offer.title, column_maximum(request, offer)}));
        }
        return item;
    };
    const auto seconds = static_cast<uint64_t>(now / 1000);
    auto claims = Json::object({{"iss", platform.client_id},
                                {"aud", platform.issuer},
                                {"iat", seconds - 5},
                                {"exp", seconds + 600},
                                {"nonce", random_word() + random_word()},
                                {claim_name("message_type"), "LtiDeepLinkingResponse"},
                                {claim_name("version"), lti_version},
                                {claim_name("deployment_id"), launch.deployment},
                                {claim_name("content_items", "lti-dl"), Json::array(chosen, item_for)}});
    if (!request.data.is_null()) {
        claims.set(claim_name("data", "lti-dl"), request.data);
    }
    return key.sign(claims);
}

} // namespace judge::federation
