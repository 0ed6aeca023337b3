#pragma once

#include "judge/store/accounts.hpp"

namespace judge::web {

// Keeps new passwords in memory for a quarter of an hour. A form that is sent twice, by a double click, then changes
// the accounts once, and the page that shows the passwords can be loaded again. Any thread may use it.
class RecentPasswords {
public:
    struct Batch {
        std::vector<store::NewAccount> accounts;
        std::string notice;
    };

    // Calls `make`, unless it has been called for this key.
    void make_once(const store::User& owner, const std::string& key, const std::function<Batch()>& make);
    // Only for the instructor who made them.
    std::optional<Batch> find(const store::User& owner, const std::string& key);

private:
    struct Kept {
        Batch batch;
        store::Time made = 0;
    };

    void forget_old();

    std::mutex mutex_;
    std::map<std::pair<int64_t, std::string>, Kept> kept_;
};

} // namespace judge::web
