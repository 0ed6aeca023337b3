#pragma once

#include "judge/federation/lti_messages.hpp"
#include "judge/federation/web_request.hpp"

#include <map>

namespace judge::federation {

// A column of a platform's gradebook that was made for one of our assignments.
struct FoundColumn {
    std::string assignment;
    std::string url;
};

// Names and Roles, and Assignment and Grade Services. It keeps its access tokens, so it is for one thread.
// Every function throws RemoteFailure.
class PlatformServices {
public:
    PlatformServices(std::function<SigningKey()> key, std::function<Time()> clock, std::stop_token stop)
        : key_(std::move(key)), clock_(std::move(clock)), stop_(std::move(stop)) {}

    // All of them, or a failure.
    std::vector<Member> members(const Platform& platform, const CourseServices& services, const std::string& context);

    // None where the course does not let them be read.
    std::vector<FoundColumn> columns(const Platform& platform, const CourseServices& services);
    // Gives its address.
    std::string add_column(const Platform& platform, const CourseServices& services, const Offer& offer);

    void send_score(const Platform& platform, const std::string& column_url, const std::string& subject,
                    const Score& score);
    // The share of the maximum that the gradebook shows, if it shows any.
    std::optional<double> share_in_gradebook(const Platform& platform, const std::string& column_url,
                                             const std::string& subject);

private:
    struct AccessToken {
        std::string text;
        Time good_until = 0;
    };

    AccessToken new_token(const Platform& platform, const std::string& scope);
    WebResponse call(const Platform& platform, const std::string& scope, WebRequest request);
    void each_page(const Platform& platform, const std::string& scope, WebRequest request,
                   const std::function<void(const Json&)>& read);

    std::function<SigningKey()> key_;
    std::function<Time()> clock_;
    std::stop_token stop_;
    std::map<std::string, AccessToken> tokens_;
};

} // namespace judge::federation
