#pragma once

#include "judge/service/rate_limit.hpp"
#include "judge/store/accounts.hpp"
#include "judge/web/http/message.hpp"

namespace judge::web {

// Checks passwords, and limits how often one can be guessed. Any thread may use it.
class PasswordCheck {
public:
    PasswordCheck(store::Accounts& accounts, bool is_behind_proxy)
        : accounts_(accounts), is_behind_proxy_(is_behind_proxy) {}

    // Nothing for a wrong name or password. Throws HttpError after too many of those.
    std::optional<store::User> user_with(const Request& request, const std::string& name, const std::string& password);

private:
    static constexpr store::Time ten_minutes = 600'000;

    [[nodiscard]] std::string client_address(const Request& request) const;

    store::Accounts& accounts_;
    bool is_behind_proxy_;
    // The tightest limit is on a name from one address, so that a stranger's guesses do not lock its owner out.
    service::RateLimit by_both_{10, ten_minutes};
    service::RateLimit by_address_{300, ten_minutes};
    service::RateLimit by_account_{100, ten_minutes};
};

} // namespace judge::web
