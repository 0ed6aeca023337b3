#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <vector>

namespace judge::service {

// The submissions that met a shortage on the host, until they have a result. Each rests by itself, so one that needs
// more room than there is holds up no other. Any thread may use it.
class Postponements {
public:
    using Clock = std::chrono::steady_clock;

    // The rest grows each time.
    void add(int64_t submission, Clock::time_point now = Clock::now());
    void remove(int64_t submission);

    [[nodiscard]] std::vector<int64_t> resting(Clock::time_point now = Clock::now()) const;
    [[nodiscard]] size_t failures_of(int64_t submission) const;
    [[nodiscard]] std::vector<int64_t> all() const;

private:
    struct Rest {
        size_t failures = 0;
        Clock::time_point until;
    };

    mutable std::mutex mutex_;
    std::map<int64_t, Rest> rests_;
};

} // namespace judge::service
