#include "judge/queue/intake.hpp"

#include "judge/base/text.hpp"
#include "sandbox/shortage.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::queue {

using namespace std::chrono_literals;

Intake::Intake(Broker& broker, std::function<bool(const Lane&)> can_serve)
    : broker_(broker), can_serve_(std::move(can_serve)) {}

void Intake::listen() {
    if (survey_.is_due()) {
        auto listed = broker_.consumers(Stream::jobs);
        // Live lanes have to be known before a slot starts on the others.
        std::ranges::partition(listed,
                               [](const Consumer& lane) { return lane.name.starts_with(name_of(Priority::live)); });
        for (const auto& consumer : listed) {
            if (consumer.waiting + consumer.taken > 0) {
                note_work(consumer.description);
            }
        }
    }
    if (const auto description = listener_.next(100ms)) {
        note_work(*description);
    }
}

void Intake::note_work(const std::string& description) {
    std::unique_lock lock(mutex_);
    if (!lanes_.contains(description)) {
        lock.unlock();
        const auto lane = Lane::decode(description);
        if (!lane || Clock::now() < ask_again_at_[description]) {
            return;
        }
        Known known{*lane};
        try {
            known.is_served = can_serve_(*lane);
        } catch (const Unavailable&) {
            throw;
        } catch (const MissingChunk&) {
            // Its sender uploads the definitions again.
            return;
        } catch (const std::exception& error) {
            ask_again_at_[description] = Clock::now() + (sandbox::is_shortage(error) ? 5s : 60s);
            broker_.tell(
                fmt::format("leaving the jobs that need {} to others: {}", join(lane->languages, ", "), error.what()));
            return;
        }
        lock.lock();
        lanes_.emplace(description, std::move(known));
    }
    ++lanes_.at(description).signs_of_work;
    has_work_.notify_one();
}

Intake::Known* Intake::best_lane() {
    Known* best = nullptr;
    const auto rank = [](const Known& known) { return std::pair(known.lane.priority, known.last_turn); };
    for (auto& [description, known] : lanes_) {
        if (known.is_served && known.signs_of_work != known.signs_when_empty &&
            (best == nullptr || rank(known) < rank(*best))) {
            best = &known;
        }
    }
    return best;
}

std::optional<Intake::Taken> Intake::take() {
    std::unique_lock lock(mutex_);
    Known* known = nullptr;
    if (!has_work_.wait_for(lock, 100ms, [&] { return (known = best_lane()) != nullptr; })) {
        return std::nullopt;
    }
    known->last_turn = ++turns_;
    const auto signs = known->signs_of_work;
    lock.unlock();
    const auto note_empty = [&] {
        lock.lock();
        known->signs_when_empty = signs;
    };
    try {
        if (auto delivery = broker_.pull(Stream::jobs, known->lane.name())) {
            has_work_.notify_one();
            return Taken{known->lane, std::move(*delivery)};
        }
    } catch (const Unavailable&) {
        // The lane may be gone. If it is not, the next survey brings it back.
        note_empty();
        throw;
    }
    note_empty();
    return std::nullopt;
}

std::vector<std::string> Intake::served_lanes() {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> names;
    for (const auto& [description, known] : lanes_) {
        if (known.is_served) {
            names.push_back(known.lane.name());
        }
    }
    return names;
}

} // namespace judge::queue
