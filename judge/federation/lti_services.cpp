#include "judge/federation/lti_services.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "judge/course/points.hpp"
#include "judge/federation/address.hpp"
#include "judge/federation/documents.hpp"
#include "judge/federation/id_token.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace judge::federation {
namespace {

constexpr size_t most_pages = 1000;
constexpr size_t most_page_bytes = 16 * mebibyte;
constexpr size_t most_members = 20'000;
constexpr Time longest_list = 10 * course::one_minute;
constexpr auto column_type = "application/vnd.ims.lis.v2.lineitem+json";

// "2027-01-15T22:59:00.250+00:00".
std::string timestamp_of(Time time) {
    return fmt::format("{}.{:03}+00:00", course::Zone().iso(time).substr(0, 19), time % 1000);
}

Member member_in(const Json& entry) {
    Member member{person_in(entry), role_among(texts_of(entry["roles"]))};
    member.person.subject = text_of(entry["user_id"]);
    member.person.official_id = trim(text_of(entry["lis_person_sourcedid"]));
    // Moodle writes the names of its roster as HTML.
    member.person.full_name = replace_all(member.person.full_name, "&amp;", "&");
    if (const auto status = text_of(entry["status"]); !status.empty() && status != "Active") {
        member.role.reset();
    }
    return member;
}

} // namespace

PlatformServices::AccessToken PlatformServices::new_token(const Platform& platform, const std::string& scope) {
    const auto now = clock_();
    const auto seconds = static_cast<uint64_t>(now / 1000);
    // Moodle refuses a token from its own future, however near.
    const auto assertion =
        key_().sign(Json::object({{"iss", platform.client_id},
                                  {"sub", platform.client_id},
                                  {"aud", platform.audience.empty() ? platform.token_url : platform.audience},
                                  {"iat", seconds - 5},
                                  {"exp", seconds + 240},
                                  {"jti", random_word() + random_word()}}));
    const auto form = form_encoded({{"grant_type", "client_credentials"},
                                    {"client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"},
                                    {"client_assertion", assertion},
                                    {"scope", scope}});
    Json granted;
    try {
        granted = ask({.url = platform.token_url, .content_type = form_type, .body = form, .stop = stop_}).document;
    } catch (const RemoteFailure& failure) {
        // Without its status, as that says nothing of the request for which the token was wanted.
        throw RemoteFailure(failure.what(), 0, failure.retry_after());
    }
    if (text_of(granted["access_token"]).empty()) {
        throw RemoteFailure(platform.token_url + " gives no access token");
    }
    const auto lifetime = std::clamp(number_of(granted["expires_in"]).value_or(300), 0.0, 3600.0);
    return {text_of(granted["access_token"]), now + static_cast<Time>(lifetime * 900)};
}

WebResponse PlatformServices::call(const Platform& platform, const std::string& scope, WebRequest request) {
    auto& token = tokens_[hash_of(platform.token_url, platform.client_id, scope)];
    request.stop = stop_;
    if (token.good_until > clock_()) {
        try {
            request.authorization = "Bearer " + token.text;
            return ask(request);
        } catch (const RemoteFailure& failure) {
            // A platform may forget a token before its time.
            if (failure.status() != 401) {
                throw;
            }
        }
    }
    token = new_token(platform, scope);
    request.authorization = "Bearer " + token.text;
    return ask(request);
}

void PlatformServices::each_page(const Platform& platform, const std::string& scope, WebRequest request,
                                 const std::function<void(const Json&)>& read) {
    const auto deadline = clock_() + longest_list;
    request.most_bytes = most_page_bytes;
    for (std::set<std::string> seen; !request.url.empty();) {
        if (!seen.insert(request.url).second || seen.size() > most_pages || clock_() > deadline) {
            throw RemoteFailure("the platform's list does not come to an end");
        }
        auto [document, next_page] = call(platform, scope, request);
        read(document);
        if (next_page.starts_with('/') && !next_page.starts_with("//")) {
            next_page.insert(0, request.url.substr(0, request.url.find_first_of("/?", request.url.find("//") + 2)));
        }
        if (!next_page.empty() && !have_same_origin(next_page, request.url)) {
            throw RemoteFailure("the platform's list goes on at another server, which must not get its access token");
        }
        request.url = std::move(next_page);
    }
}

std::vector<Member> PlatformServices::members(const Platform& platform, const CourseServices& services,
                                              const std::string& context) {
    std::vector<Member> members;
    const auto read = [&](const Json& page) {
        if (!page.has("members")) {
            throw RemoteFailure("the platform's answer is not a list of members");
        }
        if (const auto named = text_of(page["context"]["id"]); !named.empty() && named != context) {
            throw RemoteFailure("the platform's answer lists the members of another course");
        }
        for (const auto& entry : items_of(page["members"])) {
            members.push_back(member_in(entry));
        }
        if (members.size() > most_members) {
            throw RemoteFailure(fmt::format("the course has more than {} members", most_members));
        }
    };
    // Unless it is asked for pages, Moodle lists a whole course at once, which may take longer than a request has.
    const auto url = contains(services.members_url, "limit=")
                         ? services.members_url
                         : with_parameters(services.members_url, {{"limit", "200"}});
    each_page(platform, scope::members,
              {.url = url, .accept = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"}, read);
    std::erase_if(members, [](const Member& member) { return member.person.subject.empty(); });
    // Somebody has launched from this course, so that is a fault, and must not sign the whole class out.
    if (members.empty()) {
        throw RemoteFailure("the platform lists nobody in the course");
    }
    return members;
}

std::vector<FoundColumn> PlatformServices::columns(const Platform& platform, const CourseServices& services) {
    std::vector<FoundColumn> columns;
    const auto* const scope = services.allows(scope::columns) ? scope::columns : scope::read_columns;
    const auto read = [&](const Json& page) {
        for (const auto& column : items_of(page)) {
            if (text_of(column["tag"]) == column_tag && is_safe_address(text_of(column["id"]))) {
                columns.push_back({text_of(column["resourceId"]), text_of(column["id"])});
            }
        }
    };
    if (services.allows(scope)) {
        each_page(platform, scope,
                  {.url = services.columns_url, .accept = "application/vnd.ims.lis.v2.lineitemcontainer+json"}, read);
    }
    return columns;
}

std::string PlatformServices::add_column(const Platform& platform, const CourseServices& services, const Offer& offer) {
    auto url = text_of(call(platform, scope::columns,
                            {.url = services.columns_url,
                             .accept = column_type,
                             .content_type = column_type,
                             .body = column_for(offer).compact()})
                           .document["id"]);
    if (!is_safe_address(url)) {
        throw RemoteFailure("the platform gives no https:// address for the new column");
    }
    return url;
}

void PlatformServices::send_score(const Platform& platform, const std::string& column_url, const std::string& subject,
                                  const Score& score) {
    auto body = Json::object({{"userId", subject},
                              {"timestamp", timestamp_of(score.changed)},
                              {"activityProgress", score.points ? "Completed" : "Initialized"},
                              {"gradingProgress", score.points ? "FullyGraded" : "NotReady"}});
    if (score.points) {
        body.set("scoreGiven", course::as_number(*score.points));
        body.set("scoreMaximum", course::as_number(score.maximum));
    }
    if (score.submitted) {
        body.set("submission", Json::object({{"submittedAt", timestamp_of(*score.submitted)}}));
    }
    call(platform, scope::score,
         {.url = with_segment(column_url, "scores"),
          .accept = "*/*",
          .content_type = "application/vnd.ims.lis.v1.score+json",
          .body = body.compact()});
}

std::optional<double> PlatformServices::share_in_gradebook(const Platform& platform, const std::string& column_url,
                                                           const std::string& subject) {
    std::optional<double> share;
    const auto read = [&](const Json& page) {
        for (const auto& result : items_of(page)) {
            const auto points = number_of(result["resultScore"]);
            const auto maximum = number_of(result["resultMaximum"]).value_or(1);
            if (text_of(result["userId"]) == subject && points && maximum > 0) {
                share = *points / maximum;
            }
        }
    };
    each_page(platform, scope::read_results,
              {.url = with_parameters(with_segment(column_url, "results"), {{"user_id", subject}}),
               .accept = "application/vnd.ims.lis.v2.resultcontainer+json"},
              read);
    return share;
}

} // namespace judge::federation
