#include "judge/service/rate_limit.hpp"

namespace judge::service {

int RateLimit::count(const std::string& key, store::Time at) {
    if (most_ == 0) {
        return 0;
    }
    const std::lock_guard lock(mutex_);
    if (at > last_sweep_ + span_) {
        last_sweep_ = at;
        std::erase_if(events_, [&](const auto& one) { return one.second.empty() || one.second.back() + span_ <= at; });
    }
    auto& events = events_[key];
    while (!events.empty() && events.front() + span_ <= at) {
        events.pop_front();
    }
    if (events.size() >= most_) {
        return static_cast<int>((events.front() + span_ - at + 999) / 1000);
    }
    events.push_back(at);
    return 0;
}

void RateLimit::forgive(const std::string& key) {
    const std::lock_guard lock(mutex_);
    if (const auto found = events_.find(key); found != events_.end() && !found->second.empty()) {
        found->second.pop_back();
    }
}

} // namespace judge::service
