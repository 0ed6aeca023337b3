#include "judge/federation/lti_platform.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/federation/address.hpp"

#include <algorithm>

namespace judge::federation {

void check_platform(const Platform& platform) {
    Faults faults;
    faults.attempt([&] { require_safe_address("the issuer", platform.issuer); });
    faults.attempt([&] { require_safe_address("the authentication URL", platform.auth_url); });
    faults.attempt([&] { require_safe_address("the token URL", platform.token_url); });
    faults.attempt([&] { require_safe_address("the keys URL", platform.keys_url); });
    if (platform.client_id.empty() || platform.client_id != printable_line(trim(platform.client_id))) {
        faults.add({}, in_quotes(platform.client_id) + " cannot be a client id");
    }
    faults.throw_if_any();
}

bool CourseServices::allows(std::string_view scope) const {
    return std::ranges::count(split(scopes, ' '), scope) > 0;
}

std::optional<course::Role> role_among(const std::vector<std::string>& roles) {
    constexpr std::string_view vocabulary = "http://purl.imsglobal.org/vocab/lis/v2/membership";
    std::optional<course::Role> highest;
    bool assists = false;
    for (const auto& role : roles) {
        // "#Learner" for a role, and "/Learner#GuestLearner" for a kind of it. A bare name is a role in the course.
        const auto name = role.starts_with(vocabulary) ? role.substr(vocabulary.size()) : "#" + role;
        if (name.starts_with("/Instructor#TeachingAssistant") || name == "/Instructor#Grader" ||
            name == "#TeachingAssistant") {
            assists = true;
        } else if (name == "#Instructor" || name.starts_with("/Instructor#") || name == "#Administrator") {
            highest = course::Role::instructor;
        } else if (name == "#Learner" || name.starts_with("/Learner#")) {
            highest = highest.value_or(course::Role::student);
        }
    }
    // An assistant is sent as an instructor too, of whom they are a kind.
    return assists ? course::Role::assistant : highest;
}

} // namespace judge::federation
