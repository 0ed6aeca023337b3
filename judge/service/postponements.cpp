#include "judge/service/postponements.hpp"

#include "judge/queue/back_off.hpp"

namespace judge::service {

void Postponements::add(int64_t submission, Clock::time_point now) {
    const std::lock_guard lock(mutex_);
    auto& rest = rests_[submission];
    rest.until = now + queue::back_off(++rest.failures);
}

void Postponements::remove(int64_t submission) {
    const std::lock_guard lock(mutex_);
    rests_.erase(submission);
}

std::vector<int64_t> Postponements::resting(Clock::time_point now) const {
    const std::lock_guard lock(mutex_);
    std::vector<int64_t> submissions;
    for (const auto& [submission, rest] : rests_) {
        if (now < rest.until) {
            submissions.push_back(submission);
        }
    }
    return submissions;
}

size_t Postponements::failures_of(int64_t submission) const {
    const std::lock_guard lock(mutex_);
    const auto found = rests_.find(submission);
    return found == rests_.end() ? 0 : found->second.failures;
}

std::vector<int64_t> Postponements::all() const {
    return resting(Clock::time_point::min());
}

} // namespace judge::service
