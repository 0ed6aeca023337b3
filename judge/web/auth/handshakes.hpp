#pragma once

#include "judge/store/accounts.hpp"
#include "judge/web/http/message.hpp"

#include <deque>

namespace judge::web {

constexpr store::Time handshake_lifetime = 15 * course::one_minute;

// What the site remembers while a browser is away at another server, each under a secret that works once. It lies in
// memory, and the oldest make way, since strangers can start any number. Any thread may use it.
template <typename Held>
class Handshakes {
public:
    void put(const std::string& secret, Held held) {
        constexpr size_t most = 20'000;
        const std::lock_guard lock(mutex_);
        while (!order_.empty() && (order_.size() >= most || order_.front().expires <= store::now())) {
            held_.erase(order_.front().secret);
            order_.pop_front();
        }
        order_.push_back({secret, store::now() + handshake_lifetime});
        held_.emplace(secret, std::pair(order_.back().expires, std::move(held)));
    }

    std::optional<Held> take(const std::string& secret) {
        const std::lock_guard lock(mutex_);
        auto entry = held_.extract(secret);
        return entry && entry.mapped().first > store::now() ? std::optional(std::move(entry.mapped().second))
                                                            : std::nullopt;
    }

private:
    struct Place {
        std::string secret;
        store::Time expires;
    };

    std::mutex mutex_;
    std::map<std::string, std::pair<store::Time, Held>> held_;
    std::deque<Place> order_;
};

// A cookie that tells the browser which began to sign in from any other. Without it, somebody could begin, have a
// victim's browser finish, and so have the victim hand in work under their name.
class BrowserTie {
public:
    BrowserTie(const Request& request, std::string_view state, bool is_https);

    void set(Response& response) const;
    [[nodiscard]] bool holds_for(const Request& request) const;

private:
    bool is_https_;
    std::string name_;
    std::string secret_;
};

} // namespace judge::web
