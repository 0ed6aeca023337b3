#pragma once

#include "judge/store/database.hpp"

#include <deque>

namespace judge::service {

// Allows each key so many events in any span of time. Any thread may use it.
class RateLimit {
public:
    // 0 allows any number.
    RateLimit(size_t most, store::Time span) : most_(most), span_(span) {}

    // Counts an event and gives 0, or else gives the seconds until one will be allowed.
    int count(const std::string& key, store::Time at = store::now());
    // Takes back the latest event.
    void forgive(const std::string& key);

private:
    size_t most_;
    store::Time span_;
    std::mutex mutex_;
    std::map<std::string, std::deque<store::Time>> events_;
    store::Time last_sweep_ = 0;
};

} // namespace judge::service
