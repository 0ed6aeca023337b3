#include "judge/queue/worker.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/grader.hpp"
#include "judge/queue/back_off.hpp"
#include "judge/queue/intake.hpp"
#include "judge/queue/job_runner.hpp"
#include "sandbox/shortage.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::queue {
namespace {

using namespace std::chrono_literals;

// After its first delivery, a job is started this often at most.
constexpr size_t most_restarts = 3;
// How long a worker that is told to stop holds on to a result for a broker that is away.
constexpr auto patience_when_stopping = 20s;

class Worker {
public:
    Worker(Broker& broker, const WorkerOptions& options, const std::atomic<bool>& stop)
        : broker_(broker), options_(options), stop_(stop), runner_(broker, options.runtime),
          languages_(offered_languages("")), intake_(broker, [this](const Lane& lane) { return can_serve(lane); }) {}

    void run() {
        for (const auto& id : options_.languages) {
            if (std::ranges::count(languages_, id) == 0) {
                broker_.tell(
                    fmt::format("warning: {} is not installed here, unless a course defines it", in_quotes(id)));
            }
        }
        broker_.tell(fmt::format("{} takes {} at a time from {}, in {}", options_.machine,
                                 count_of(options_.slots, "job"), broker_.address().shown(),
                                 join(options_.languages.empty() ? languages_ : options_.languages, ", ")));
        {
            const Routine keeper(broker_, [this] { keep_in_touch(); });
            parallel_for(options_.slots, options_.slots, [this](size_t /*slot*/) { fill_slot(); });
        }
        try {
            send_heartbeat(true);
        } catch (const Unavailable&) { // NOLINT(bugprone-empty-catch): its silence says the same
        }
        broker_.tell(fmt::format("{} stops after {}", options_.machine, count_of(judged_, "job")));
    }

private:
    struct Lease {
        std::string receipt;
        Interval renewal;
    };

    std::vector<std::string> offered_languages(const Chunks& definitions) {
        auto ids = runner_.languages(definitions);
        std::erase_if(ids, [&](const std::string& id) {
            return !options_.languages.empty() && std::ranges::count(options_.languages, id) == 0;
        });
        std::ranges::sort(ids);
        return ids;
    }

    bool can_serve(const Lane& lane) {
        return std::ranges::includes(offered_languages(lane.definitions), lane.languages);
    }

    void send_heartbeat(bool is_gone) {
        std::unique_lock lock(mutex_);
        const size_t running = leases_.size();
        lock.unlock();
        const Heartbeat beat{id_,     options_.machine, version(), languages_, intake_.served_lanes(),
                             running, options_.slots,   judged_,   stop_,      is_gone};
        broker_.announce(heartbeat_topic, beat.encode());
    }

    void keep_in_touch() {
        std::vector<std::string> receipts;
        {
            const std::lock_guard lock(mutex_);
            for (auto& [identity, lease] : leases_) {
                if (lease.renewal.is_due()) {
                    receipts.push_back(lease.receipt);
                }
            }
        }
        for (const auto& receipt : receipts) {
            broker_.renew(receipt);
        }
        if (heartbeat_.is_due()) {
            send_heartbeat(false);
        }
        std::this_thread::sleep_for(100ms);
    }

    bool is_resting() {
        const std::lock_guard lock(mutex_);
        return Clock::now() < rest_until_;
    }

    // A worker that fails at once would take most of the jobs. It rests for longer than a job that it hands back does.
    void note_attempt(bool met_shortage) {
        const std::lock_guard lock(mutex_);
        shortages_ = met_shortage ? shortages_ + 1 : 0;
        rest_until_ = met_shortage ? Clock::now() + back_off(shortages_ + 1) : rest_until_;
    }

    void fill_slot() {
        while (!stop_) {
            if (is_resting()) {
                std::this_thread::sleep_for(100ms);
                continue;
            }
            try {
                if (const auto taken = intake_.take(); taken && hold(*taken)) {
                    see_through(*taken);
                }
            } catch (const Unavailable& error) {
                broker_.complain(error);
            }
        }
    }

    // False for a job that another slot has already: its lease ran out while the broker was away.
    bool hold(const Intake::Taken& taken) {
        const auto& delivery = taken.delivery;
        const std::lock_guard lock(mutex_);
        const Lease lease{delivery.receipt, Interval(taken.lane.lease / 4)};
        return leases_.insert_or_assign(delivery.identity, lease).second;
    }

    std::string release(const Delivery& delivery) {
        const std::lock_guard lock(mutex_);
        return leases_.extract(delivery.identity).mapped().receipt;
    }

    // The job is acknowledged only when the broker has stored its outcome.
    void see_through(const Intake::Taken& taken) {
        const auto& delivery = taken.delivery;
        try {
            const auto outcome = (delivery.is_repeat ? restart(taken) : attempt(taken)).encode();
            const auto subject = delivery.subject.substr(delivery.subject.find('.') + 1);
            persist([&] { broker_.store(Stream::results, subject, to_message(broker_, outcome)); });
        } catch (const std::exception& error) {
            broker_.tell(fmt::format("handing a job back: {}", error.what()));
            broker_.give_back(release(delivery));
            return;
        }
        ++judged_;
        broker_.acknowledge(release(delivery));
    }

    // A job that comes again may be what ended its last worker. The broker's own count of deliveries also grows
    // for innocent reasons, so starts are counted instead; and such jobs run one at a time, so that one of them
    // cannot use up the starts of another.
    Outcome restart(const Intake::Taken& taken) {
        const std::lock_guard lock(restart_mutex_);
        const auto& identity = taken.delivery.identity;
        size_t restarts = 0;
        persist([&] { restarts = broker_.subjects(Stream::starts, identity + ".*").size(); });
        if (restarts >= most_restarts) {
            return {.failure = fmt::format("The judge failed: workers took this submission {} times, and none of them "
                                           "finished it.",
                                           most_restarts + 1),
                    .machine = options_.machine};
        }
        persist([&] { broker_.store(Stream::starts, fmt::format("{}.{}", identity, restarts), options_.machine); });
        return attempt(taken);
    }

    Outcome attempt(const Intake::Taken& taken) {
        const auto started = Clock::now();
        Outcome outcome{.machine = options_.machine};
        try {
            persist([&] {
                runner_.judge(Job::decode(from_message(broker_, taken.delivery.data)), taken.lane.definitions, outcome);
            });
        } catch (const MissingChunk&) {
            outcome.failure = "The judge failed: the broker keeps losing the files of this job.";
            outcome.lacks_files = true;
        } catch (const InputError& error) {
            outcome.failure = std::string("The judge failed: a worker cannot load the problem.\n") + error.what();
        } catch (const std::exception& error) {
            if (!sandbox::is_shortage(error)) {
                throw;
            }
            outcome.failure = fmt::format("The judge failed: {}.", error.what());
            outcome.is_host_shortage = true;
        }
        const auto& result = outcome.result;
        outcome.is_host_shortage = outcome.is_host_shortage || (result && result->is_host_shortage);
        note_attempt(outcome.is_host_shortage);
        // Another host may do better. A signal that stops this worker may also have hit its sandbox.
        const bool has_failed = outcome.is_host_shortage || (result && result->verdict == Verdict::judge_error);
        if (has_failed && (stop_ || (!taken.delivery.is_repeat && !(result && result->is_fault_of_problem)))) {
            throw std::runtime_error(result ? result->message : outcome.failure);
        }
        outcome.seconds = std::chrono::duration<double>(Clock::now() - started).count();
        return outcome;
    }

    void persist(const std::function<void()>& step) {
        for (auto give_up_at = Clock::now() + patience_when_stopping;; std::this_thread::sleep_for(100ms)) {
            try {
                step();
                return;
            } catch (const Unavailable& error) {
                broker_.complain(error);
                if (!stop_) {
                    give_up_at = Clock::now() + patience_when_stopping;
                } else if (Clock::now() > give_up_at) {
                    throw;
                }
            }
        }
    }

    Broker& broker_;
    const WorkerOptions& options_;
    const std::atomic<bool>& stop_;
    std::string id_ = random_word();
    JobRunner runner_;
    std::vector<std::string> languages_;
    std::atomic<size_t> judged_ = 0;
    std::mutex mutex_;
    std::map<std::string, Lease> leases_;
    size_t shortages_ = 0;
    Clock::time_point rest_until_;
    std::mutex restart_mutex_;
    Interval heartbeat_{heartbeat_interval};
    Intake intake_;
};

} // namespace

void work(Broker& broker, const WorkerOptions& options, const std::atomic<bool>& stop) {
    Worker(broker, options, stop).run();
}

} // namespace judge::queue
