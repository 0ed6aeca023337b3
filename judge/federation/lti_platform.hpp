#pragma once

#include "judge/course/role.hpp"
#include "judge/federation/errors.hpp"
#include "judge/federation/person.hpp"

namespace judge::federation {

// One registration of this site with a learning platform.
struct Platform {
    std::string issuer;
    std::string client_id;
    std::string auth_url;
    std::string token_url;
    std::string keys_url;
    // Of a request for an access token, where that is not `token_url`.
    std::string audience;
};

// Throws InputError for one that cannot be used.
void check_platform(const Platform& platform);

// What a course on a platform offers. Any of it may be empty.
struct CourseServices {
    std::string members_url;
    std::string columns_url;
    // Of the grade services, with spaces between them.
    std::string scopes;

    [[nodiscard]] bool allows(std::string_view scope) const;
};

struct Member {
    Person person;
    // Absent for one who has left, and for such as observers.
    std::optional<course::Role> role;
};

// Only a role in the course counts, and none in the institution or the system.
std::optional<course::Role> role_among(const std::vector<std::string>& roles);

struct Score {
    // Both in hundredths. Without points, it takes back an earlier score.
    std::optional<int64_t> points;
    int64_t maximum = 0;
    // A platform refuses a score that is older than the one it has.
    Time changed = 0;
    // When the work came, which a platform may hold against its own deadline.
    std::optional<Time> submitted;
};

// The addresses at which a platform finds this site.
struct ToolAddresses {
    std::string site;

    [[nodiscard]] std::string login() const { return site + "/lti/login"; }
    [[nodiscard]] std::string launch() const { return site + "/lti/launch"; }
    // As the target of a login, it tells before any token does that an assignment is to be chosen.
    [[nodiscard]] std::string deep_linking() const { return launch() + "?choose=assignment"; }
    [[nodiscard]] std::string keys() const { return site + "/lti/keys"; }
    [[nodiscard]] std::string registration() const { return site + "/lti/register"; }
};

namespace scope {
constexpr auto members = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";
constexpr auto score = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
constexpr auto read_results = "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly";
constexpr auto read_columns = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly";
constexpr auto columns = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem";
} // namespace scope

} // namespace judge::federation
