#pragma once

#include "judge/store/accounts.hpp"
#include "judge/web/http/message.hpp"

namespace judge::web {

// Tells who sent a request, by its token or its cookie, and signs browsers in and out. Any thread may use it.
class Sessions {
public:
    Sessions(store::Accounts& accounts, bool is_https) : accounts_(accounts), is_https_(is_https) {}

    // A request with an Authorization header is judged by that alone.
    [[nodiscard]] std::optional<store::User> user_of(const Request& request) const;

    void sign_in(const store::User& user, Response& response) const;
    void sign_out(const Request& request, Response& response) const;

    // The cookie's secret: a session's, or before signing in just a random one that the form is tied to.
    [[nodiscard]] std::string secret_of(const Request& request) const;
    // Sets that cookie, or with "" removes it.
    void set_secret(Response& response, const std::string& secret) const;

private:
    [[nodiscard]] std::string cookie_name() const;

    store::Accounts& accounts_;
    bool is_https_;
};

} // namespace judge::web
