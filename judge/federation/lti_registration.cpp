#include "judge/federation/lti_registration.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/federation/address.hpp"
#include "judge/federation/documents.hpp"
#include "judge/federation/web_request.hpp"

#include <fmt/format.h>

namespace judge::federation {
namespace {

constexpr auto tool_configuration = "https://purl.imsglobal.org/spec/lti-tool-configuration";
constexpr auto platform_configuration = "https://purl.imsglobal.org/spec/lti-platform-configuration";

std::string wanted_scopes(const Json& configuration) {
    std::vector<std::string> scopes;
    for (const auto* scope : {scope::members, scope::score, scope::read_results, scope::read_columns, scope::columns}) {
        if (!configuration.has("scopes_supported") || lists(configuration["scopes_supported"], scope)) {
            scopes.emplace_back(scope);
        }
    }
    return join(scopes, " ");
}

// The places where an instructor adds an assignment, of those that this platform has. Canvas may write an address
// before their names.
std::vector<std::string> wanted_placements(const Json& configuration) {
    std::vector<std::string> placements;
    for (const auto& message : items_of(configuration[platform_configuration]["messages_supported"])) {
        for (const auto& place : texts_of(message["placements"])) {
            const auto name = split(place, '/').back();
            if (text_of(message["type"]) == "LtiDeepLinkingRequest" &&
                (name == "ContentArea" || name == "assignment_selection" || name == "link_selection")) {
                placements.push_back(place);
            }
        }
    }
    return placements;
}

Json tool_description(const Json& configuration, const ToolAddresses& tool, const std::string& title) {
    auto deep_linking =
        Json::object({{"type", "LtiDeepLinkingRequest"}, {"target_link_uri", tool.deep_linking()}, {"label", title}});
    if (const auto placements = wanted_placements(configuration); !placements.empty()) {
        deep_linking.set("placements", Json::strings(placements));
    }
    auto messages = Json::array();
    messages.push(deep_linking);
    return Json::object(
        {{"application_type", "web"},
         {"response_types", Json::strings({"id_token"})},
         {"grant_types", Json::strings({"implicit", "client_credentials"})},
         {"initiate_login_uri", tool.login()},
         {"redirect_uris", Json::strings({tool.launch()})},
         {"client_name", title},
         {"jwks_uri", tool.keys()},
         {"token_endpoint_auth_method", "private_key_jwt"},
         {"scope", wanted_scopes(configuration)},
         {tool_configuration,
          Json::object({{"domain", tool.site.substr(tool.site.find("//") + 2)},
                        {"description", "Programming assignments that are graded automatically"},
                        {"target_link_uri", tool.launch()},
                        {"claims", Json::strings({"iss", "sub", "name", "given_name", "family_name", "email"})},
                        {"messages", messages},
                        {"https://canvas.instructure.com/lti/privacy_level", "public"}})}});
}

} // namespace

Registration register_with_platform(const RegistrationRequest& request, const ToolAddresses& tool,
                                    const std::string& title) {
    const auto authorization = request.token.empty() ? "" : "Bearer " + request.token;
    const auto configuration = ask({.url = request.configuration_url, .authorization = authorization}).document;
    const auto address = [&](const char* name) {
        auto url = text_of(configuration[name]);
        if (!is_safe_address(url)) {
            throw Untrusted(fmt::format("the platform's configuration has no https:// address as its {}", name));
        }
        return url;
    };
    Platform platform{.issuer = address("issuer"),
                      .auth_url = address("authorization_endpoint"),
                      .token_url = address("token_endpoint"),
                      .keys_url = address("jwks_uri"),
                      .audience = text_of(configuration["authorization_server"])};
    // Otherwise one server could pass its own keys off as another's.
    if (!is_within_origin(request.configuration_url, platform.issuer)) {
        throw Untrusted("the configuration does not come from its issuer, " + in_quotes(platform.issuer, 200));
    }
    const auto answer = ask({.url = address("registration_endpoint"),
                             .authorization = authorization,
                             .content_type = "application/json",
                             .body = tool_description(configuration, tool, title).compact()})
                            .document;
    platform.client_id = text_of(answer["client_id"]);
    if (platform.client_id.empty()) {
        throw RemoteFailure("the platform's answer has no client id");
    }
    const auto deployment = text_of(answer[tool_configuration]["deployment_id"]);
    return {std::move(platform), deployment.empty() ? text_of(answer["deployment_id"]) : deployment};
}

} // namespace judge::federation
