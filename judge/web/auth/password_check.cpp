#include "judge/web/auth/password_check.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"

#include <array>

namespace judge::web {

// Behind a proxy on this machine, the address that the proxy added. A client can write only the earlier ones.
std::string PasswordCheck::client_address(const Request& request) const {
    const auto& peer = request.peer;
    const auto forwarded = request.header("x-forwarded-for");
    const bool is_local = peer == "::1" || peer.starts_with("127.") || peer.starts_with("::ffff:127.");
    return is_local && is_behind_proxy_ && !forwarded.empty() ? std::string(trim(split(forwarded, ',').back())) : peer;
}

std::optional<store::User> PasswordCheck::user_with(const Request& request, const std::string& name,
                                                    const std::string& password) {
    const auto address = client_address(request);
    // Guesses count against one password, so a reset ends a lockout, even when `judge user reset` makes it.
    const auto account = hash_of(fold_case(trim(name)), accounts_.password_stamp(name));
    const std::array limits{std::pair{&by_both_, account + address}, std::pair{&by_address_, address},
                            std::pair{&by_account_, account}};
    const auto forgive = [&](size_t count) {
        for (size_t i = 0; i < count; ++i) {
            limits[i].first->forgive(limits[i].second);
        }
    };
    for (size_t i = 0; i < limits.size(); ++i) {
        if (const int wait = limits[i].first->count(limits[i].second); wait > 0) {
            forgive(i);
            throw HttpError(429, "Too many wrong passwords. Try again in " + count_of((wait + 59) / 60, "minute") + ".",
                            {{"Retry-After", std::to_string(wait)}});
        }
    }
    auto user = accounts_.with_password(name, password);
    forgive(user ? limits.size() : 0);
    return user;
}

} // namespace judge::web
