#include "judge/queue/dispatcher.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "sandbox/shortage.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::queue {
namespace {

using namespace std::chrono_literals;

// It keeps the search for lost jobs cheap. Live work is never held back.
constexpr size_t most_in_broker = 5000;
constexpr size_t most_times_lacking = 3;
constexpr size_t rounds_before_warning = 6;
constexpr milliseconds result_lease = 5s;

std::string key_in(std::string_view subject) {
    return std::string(split(subject, '.').back());
}

} // namespace

Dispatcher::Dispatcher(Broker& broker, std::string sender, milliseconds lease)
    : broker_(broker), sender_(std::move(sender)), lease_(lease) {
    sending_.emplace(broker_, [this] { send_next(); });
    collecting_.emplace(broker_, [this] { collect_next(); });
}

Dispatcher::~Dispatcher() {
    stop();
}

void Dispatcher::stop() {
    monitor_.ask_to_stop();
    if (collecting_) {
        collecting_->ask_to_stop();
    }
    sending_.reset();
    collecting_.reset();
}

void Dispatcher::submit(Order order) {
    const auto key = hash_of(order.id, order.bundle->job_for({}).encode()).substr(0, 24);
    const auto priority = static_cast<size_t>(order.priority);
    const std::lock_guard lock(mutex_);
    if (open_.try_emplace(key, Open{std::move(order)}).second) {
        unsent_.at(priority).push_back(key);
        changed_.notify_all();
    }
}

bool Dispatcher::wait(milliseconds patience) {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, patience, [&] { return open_.empty(); });
}

void Dispatcher::withdraw() {
    stop();
    try {
        for (const auto& subject : broker_.subjects(Stream::jobs, "*." + sender_ + ".*")) {
            broker_.remove(Stream::jobs, subject);
        }
        broker_.remove_consumer(Stream::results, sender_);
    } catch (const Unavailable& error) {
        if (!open_.empty()) {
            broker_.tell(fmt::format("cannot take the remaining jobs out of the queue: {}", error.what()));
        }
    }
}

void Dispatcher::send_next() {
    if (warning_round_.is_due()) {
        warn_of_unserved_lanes();
    }
    if (search_.is_due()) {
        find_lost_jobs();
    }
    std::unique_lock lock(mutex_);
    auto& [live, batch] = unsent_;
    if (!changed_.wait_for(
            lock, 50ms, [&] { return !unsent_[0].empty() || (!unsent_[1].empty() && in_broker_ < most_in_broker); })) {
        return;
    }
    auto& keys = live.empty() ? batch : live;
    const auto key = keys.front();
    keys.pop_front();
    const auto found = open_.find(key);
    if (found == open_.end()) {
        return;
    }
    const auto open = found->second;
    lock.unlock();
    try {
        try {
            send(key, open);
        } catch (const Unavailable&) {
            throw;
        } catch (const std::exception& error) {
            finish(key,
                   {.failure = std::string("The judge failed: it cannot send this job to a worker.\n") + error.what(),
                    .is_host_shortage = sandbox::is_shortage(error)});
        }
    } catch (...) {
        lock.lock();
        keys.push_front(key);
        throw;
    }
}

void Dispatcher::prepare(const Lane& lane, const ProblemBundle& bundle) {
    if (const auto name = lane.name(); !prepared_.contains(name)) {
        // No outcome reports a missing definition, so all parts are given the same age.
        if (!is_uploaded(broker_, lane.definitions)) {
            bundle.definitions().upload(broker_, Upload::everything);
        }
        broker_.add_consumer(Stream::jobs, {name, lane.encode()}, name + ".>", lane.lease);
        prepared_.insert(name);
    }
}

void Dispatcher::send(const std::string& key, const Open& open) {
    const auto& bundle = *open.order.bundle;
    auto job = bundle.job_for(open.order.load());
    auto lane = bundle.lane_for(job.submission, open.order.priority, lease_);
    job.explain = job.explain && open.order.explain;
    if (open.order.trial) {
        job.trial = *open.order.trial;
        lane.is_for_trials = true;
    }
    const auto how = open.times_lacking > 0 ? Upload::everything : Upload::what_is_absent;
    prepare(lane, bundle);
    // Many jobs may report the same loss, and one upload mends it for all.
    if (const auto mark = fmt::format("{} {}", bundle.tag().files, open.times_lacking); !prepared_.contains(mark)) {
        bundle.files().upload(broker_, how);
        prepared_.insert(mark);
    }
    if (!open.subject.empty()) {
        broker_.remove(Stream::jobs, open.subject);
    }
    const auto subject = fmt::format("{}.{}.{}", lane.name(), sender_, key);
    broker_.store_if_new(Stream::jobs, subject, to_message(broker_, job.encode(), how));
    ++in_broker_;
    {
        const std::lock_guard lock(mutex_);
        if (const auto found = open_.find(key); found != open_.end()) {
            found->second.subject = subject;
            // Unless a worker was so quick to miss a file that the job waits to be sent again.
            if (found->second.times_lacking == open.times_lacking) {
                found->second.lane = lane;
            }
        }
    }
    broker_.announce(work_topic, lane.encode());
}

void Dispatcher::send_again(const std::string& key, Open& open) {
    open.lane.reset();
    open.seemed_stuck = false;
    unsent_.at(static_cast<size_t>(open.order.priority)).push_front(key);
    changed_.notify_all();
}

// A worker stores the outcome before it lets the job go, and we close an order before we let its outcome go. So an
// order that is found in neither place, looking in that order, has been lost. One in a lane that has nothing to hand
// out has been skipped by a broker that crashed.
void Dispatcher::find_lost_jobs() {
    prepared_.clear();
    if (wait(0ms)) {
        in_broker_ = 0;
        return;
    }
    std::set<std::string> busy_lanes;
    for (const auto& consumer : broker_.consumers(Stream::jobs)) {
        if (consumer.waiting + consumer.taken > 0) {
            busy_lanes.insert(consumer.name);
        }
    }
    const auto jobs = broker_.subjects(Stream::jobs, "*." + sender_ + ".*");
    const auto outcomes = broker_.subjects(Stream::results, sender_ + ".*");
    in_broker_ = jobs.size();

    std::map<std::string, std::pair<Lane, std::shared_ptr<const ProblemBundle>>> lanes;
    std::unique_lock lock(mutex_);
    for (auto& [key, open] : open_) {
        if (!open.lane || outcomes.contains(sender_ + "." + key)) {
            continue;
        }
        const auto lane_name = open.subject.substr(0, open.subject.find('.'));
        lanes.try_emplace(lane_name, *open.lane, open.order.bundle);
        const bool seems_stuck = !busy_lanes.contains(lane_name);
        if (!jobs.contains(open.subject) || (seems_stuck && open.seemed_stuck)) {
            send_again(key, open);
        } else {
            open.seemed_stuck = seems_stuck;
        }
    }
    lock.unlock();
    for (const auto& [name, lane] : lanes) {
        prepare(lane.first, *lane.second);
    }
}

void Dispatcher::warn_of_unserved_lanes() {
    const auto now = status();
    std::map<std::string, size_t> rounds;
    for (const auto& [lane, waiting, running, workers] : now.lanes) {
        const auto name = lane.name();
        if (workers > 0 || !now.trouble.empty() || (!prepared_.contains(name) && !rounds_unserved_.contains(name))) {
            continue;
        }
        rounds[name] = rounds_unserved_[name] + 1;
        if (rounds[name] == rounds_before_warning) {
            broker_.tell(fmt::format(
                "waiting with {}: {}; start one with `judge worker --queue {}`", count_of(waiting + running, "job"),
                now.workers.empty() ? "there is no worker" : "no worker has " + needs_of(lane), now.broker));
        }
    }
    rounds_unserved_ = std::move(rounds);
}

void Dispatcher::collect_next() {
    if (consumer_check_.is_due() || !has_consumer_) {
        has_consumer_ = false;
        broker_.add_consumer(Stream::results, {sender_}, sender_ + ".*", result_lease);
    }
    has_consumer_ = false;
    const auto delivery = broker_.pull(Stream::results, sender_, 100ms);
    has_consumer_ = true;
    if (!delivery) {
        return;
    }
    Outcome outcome;
    try {
        outcome = Outcome::decode(from_message(broker_, delivery->data));
    } catch (const Unavailable&) {
        throw;
    } catch (const std::runtime_error& error) {
        outcome = {.failure = fmt::format("The judge failed: {}.", error.what()), .lacks_files = true};
    }
    finish(key_in(delivery->subject), outcome);
    broker_.acknowledge(delivery->receipt);
}

// An outcome without an open order is a second one for its job.
void Dispatcher::finish(const std::string& key, const Outcome& outcome) {
    const std::lock_guard finishing(finish_mutex_);
    std::unique_lock lock(mutex_);
    const auto found = open_.find(key);
    if (found == open_.end()) {
        return;
    }
    auto& open = found->second;
    if (outcome.lacks_files && ++open.times_lacking <= most_times_lacking) {
        send_again(key, open);
        return;
    }
    lock.unlock();
    auto result = outcome.result ? *outcome.result : open.order.bundle->judge_error(outcome.failure);
    result.machine = outcome.machine.empty() ? machine_name() : outcome.machine;
    result.is_host_shortage = outcome.is_host_shortage;
    if (open.order.trial) {
        open.order.finish_trial(result, outcome.output.value_or(TrialOutput()));
    } else {
        open.order.finish(result, outcome.seconds);
    }
    lock.lock();
    open_.erase(found);
    in_broker_ -= in_broker_ > 0 ? 1 : 0;
    if (open_.empty()) {
        changed_.notify_all();
    }
}

} // namespace judge::queue
