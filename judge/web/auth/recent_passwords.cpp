#include "judge/web/auth/recent_passwords.hpp"

namespace judge::web {

void RecentPasswords::forget_old() {
    constexpr store::Time kept_for = 15 * course::one_minute;
    std::erase_if(kept_, [&](const auto& one) { return one.second.made + kept_for < store::now(); });
}

// The lock is held throughout, so that the second click waits for the first.
void RecentPasswords::make_once(const store::User& owner, const std::string& key, const std::function<Batch()>& make) {
    const std::lock_guard lock(mutex_);
    forget_old();
    if (!kept_.contains({owner.id, key})) {
        auto batch = make();
        kept_[{owner.id, key}] = {std::move(batch), store::now()};
    }
}

std::optional<RecentPasswords::Batch> RecentPasswords::find(const store::User& owner, const std::string& key) {
    const std::lock_guard lock(mutex_);
    forget_old();
    const auto found = kept_.find({owner.id, key});
    return found == kept_.end() ? std::nullopt : std::optional(found->second.batch);
}

} // namespace judge::web
