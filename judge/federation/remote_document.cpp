#include "judge/federation/remote_document.hpp"

#include "judge/base/display.hpp"
#include "judge/federation/web_request.hpp"

#include <fmt/format.h>

namespace judge::federation {
namespace {

constexpr std::chrono::minutes copy_lifetime{5};
constexpr std::chrono::seconds refresh_interval{3};
constexpr int refreshes_at_once = 10;

} // namespace

Json RemoteDocument::current() {
    const auto asked = Clock::now();
    if (const std::lock_guard lock(mutex_); asked < good_until_) {
        return copy_;
    }
    return fetch_unless_just_done(asked);
}

Json RemoteDocument::refreshed() {
    const auto asked = Clock::now();
    std::unique_lock lock(mutex_);
    if (paid_until_ >= asked + (refreshes_at_once - 1) * refresh_interval) {
        return copy_;
    }
    paid_until_ = std::max(paid_until_, asked) + refresh_interval;
    lock.unlock();
    return fetch_unless_just_done(asked);
}

Json RemoteDocument::fetch_unless_just_done(Clock::time_point asked) {
    const std::lock_guard fetching(fetch_mutex_);
    if (last_attempt_ < asked) {
        Json document;
        last_failure_.reset();
        try {
            document = ask({.url = url_}).document;
            if (!document.has(required_)) {
                throw RemoteFailure(fmt::format("{} gives no JSON with '{}'", printable_line(url_), required_));
            }
        } catch (const RemoteFailure& failure) {
            last_failure_ = failure;
        }
        const std::lock_guard lock(mutex_);
        last_attempt_ = Clock::now();
        if (!last_failure_) {
            copy_ = std::move(document);
            good_until_ = last_attempt_ + copy_lifetime;
        }
    }
    if (last_failure_) {
        throw RemoteFailure(*last_failure_);
    }
    return copy_;
}

} // namespace judge::federation
