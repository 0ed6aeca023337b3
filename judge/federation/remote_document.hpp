#pragma once

#include "judge/base/json.hpp"
#include "judge/federation/errors.hpp"

#include <chrono>
#include <mutex>

namespace judge::federation {

// A public JSON document, such as a key set, of which a copy is kept for five minutes. Threads that need it at the same
// time share one request. Both functions throw RemoteFailure.
class RemoteDocument {
public:
    // An answer without the member `required` is a failure.
    RemoteDocument(std::string url, std::string required) : url_(std::move(url)), required_(std::move(required)) {}

    Json current();
    // Fetches it anew. Since strangers can cause that, it gives the copy if that has been asked for too often.
    Json refreshed();

private:
    using Clock = std::chrono::steady_clock;

    Json fetch_unless_just_done(Clock::time_point asked);

    std::string url_;
    std::string required_;
    std::mutex fetch_mutex_;
    // Writing these three takes both mutexes, and reading them either.
    std::mutex mutex_;
    Json copy_;
    Clock::time_point good_until_;
    Clock::time_point last_attempt_;
    // Under `fetch_mutex_`.
    std::optional<RemoteFailure> last_failure_;
    // Under `mutex_`. Each refresh moves it on, and it may be only so far ahead.
    Clock::time_point paid_until_;
};

} // namespace judge::federation
