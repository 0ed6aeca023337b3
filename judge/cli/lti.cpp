#include "judge/base/display.hpp"
#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"
#include "judge/federation/web_request.hpp"
#include "judge/store/store.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::cli {
namespace {

ExitStatus add_platform(const Arguments& arguments) {
    const auto given = [&](const char* name) { return std::string(trim(arguments.text(name))); };
    const federation::Platform platform{given("--issuer"),    given("--client-id"), given("--auth-url"),
                                        given("--token-url"), given("--keys-url"),  given("--audience")};
    check_platform(platform);
    const auto deployment = given("--deployment");
    const auto context = given("--context");
    if (deployment.empty() || (arguments.has("--context") && context.empty())) {
        throw InputError(std::string(deployment.empty() ? "--deployment" : "--context") + " cannot be empty");
    }
    federation::require_web_library();
    federation::require_token_library();
    store::Store store(arguments.text("--data"));
    const auto id = store.platforms.add(platform, {deployment, context.empty()});
    if (!context.empty()) {
        auto& courses = store.platform_courses;
        const auto course = courses.note(id, deployment, context);
        courses.link(course, courses.find(course).value().vouches);
    }
    const auto deployments = store.platforms.deployments_of(id);
    const bool is_open = std::ranges::find(deployments, deployment, &store::Deployment::name)->links_first_course;
    print(fmt::format("Registered {}. {}\n", platform.issuer,
                      is_open ? "The first course from which somebody comes will be linked, so open the tool in "
                                "yours now."
                              : "Further courses are linked on the site's Platforms page."));
    return success;
}

ExitStatus list_platforms(const Arguments& arguments) {
    store::require_database(arguments.text("--data"));
    const store::Store store(arguments.text("--data"));
    const auto courses = store.platform_courses.all();
    std::string text;
    auto platforms = Json::array();
    for (const auto& [id, platform] : store.platforms.all()) {
        text += fmt::format("{}, client id {}\n", platform.issuer, platform.client_id);
        auto its_courses = Json::array();
        for (const auto& course : courses) {
            if (course.registration.id == id) {
                text += fmt::format("  {}: course {}, deployment {}, {}\n", course.is_linked ? "linked" : "not linked",
                                    in_quotes(course.context), in_quotes(course.deployment), in_quotes(course.title));
                its_courses.push(Json::object({{"context", course.context},
                                               {"deployment", course.deployment},
                                               {"title", course.title},
                                               {"linked", course.is_linked}}));
            }
        }
        platforms.push(
            Json::object({{"issuer", platform.issuer}, {"client_id", platform.client_id}, {"courses", its_courses}}));
    }
    print(arguments.text("--format") == "json" ? Json::object({{"format", 1}, {"platforms", platforms}}).indented()
          : text.empty()                       ? "No platform is registered.\n"
                                               : text);
    return success;
}

ExitStatus remove_platform(const Arguments& arguments) {
    store::require_database(arguments.text("--data"));
    store::Store store(arguments.text("--data"));
    for (const auto& [id, platform] : store.platforms.all()) {
        if (platform.issuer == arguments.text("--issuer") && platform.client_id == arguments.text("--client-id")) {
            store.platforms.remove(id);
            return success;
        }
    }
    throw InputError("no platform has that issuer and client id; `judge lti list` shows them");
}

Option needed(std::string name, std::string value, std::string help) {
    return {std::move(name), std::move(value), std::move(help), {}, true};
}

Option issuer_option() {
    return needed("--issuer", "URL", "The platform's issuer, or platform id");
}

Option client_option() {
    return needed("--client-id", "ID", "The id that the platform gave this site");
}

} // namespace

Command lti_add_command() {
    return {"lti add",
            "Register a learning platform with the site",
            {},
            {data_option(),
             issuer_option(),
             client_option(),
             needed("--deployment", "ID", "The deployment id"),
             needed("--auth-url", "URL", "Where the platform takes authentication requests"),
             needed("--token-url", "URL", "Where it gives access tokens"),
             needed("--keys-url", "URL", "Its public key set"),
             {"--audience", "TEXT", "The audience of requests for a token, if that is not the token URL"},
             {"--context", "ID", "The course to link; by default, the first from which somebody comes"}},
            add_platform};
}

Command lti_list_command() {
    return {"lti list",
            "List the site's platforms and their courses",
            {},
            {data_option(), format_option({"text", "json"})},
            list_platforms};
}

Command lti_remove_command() {
    return {"lti remove",
            "Remove a platform, and unlink its courses",
            {},
            {data_option(), issuer_option(), client_option()},
            remove_platform};
}

} // namespace judge::cli
