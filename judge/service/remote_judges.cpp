#include "judge/service/remote_judges.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "sandbox/shortage.hpp"

#include <fmt/format.h>

namespace judge::service {
namespace {

// A server that starts again gets the same name, and so finds the results that came while it was away.
std::string sender_name(const fs::path& data) {
    return "site-" + hash_of(machine_name(), fs::canonical(data).native()).substr(0, 16);
}

// One job runs in each slot and one waits. With no slots, the one job lets workers and the operator learn of the need.
size_t window(size_t slots) {
    return 2 * slots + 1;
}

} // namespace

RemoteJudges::RemoteJudges(Judging& judging, const fs::path& data, queue::Address address, queue::milliseconds lease,
                           const Log& log)
    : judging_(judging), lease_(lease), broker_(std::move(address), log),
      dispatcher_(broker_, sender_name(data), lease), feeder_([this](const std::stop_token& stop) { feed(stop); }) {}

void RemoteJudges::feed(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        const auto wakes_seen = judging_.wakes();
        try {
            hand_out_runs();
            const auto held_back = what_must_wait();
            auto task = held_back ? judging_.try_next(*held_back) : std::nullopt;
            const bool is_urgent = task && !task->job.is_rejudge;
            if (task) {
                hand_out(std::move(*task), stop);
            }
            auto explanation = may_explain_ && !is_urgent ? judging_.explanations.take() : std::nullopt;
            if (explanation) {
                hand_out_explanation(std::move(*explanation));
            }
            if (task || explanation) {
                continue;
            }
        } catch (const std::exception& error) {
            judging_.complain(error.what());
        }
        judging_.pause(stop, wakes_seen);
    }
}

void RemoteJudges::warn_of_waiting_work(bool is_explained) {
    const auto depth = is_explained ? store::QueueDepth() : judging_.depth();
    const auto waiting = static_cast<size_t>(depth.waiting + depth.waiting_rejudges);
    if (waiting == 0) {
        warn_at_.reset();
    } else if (!warn_at_) {
        warn_at_ = queue::Clock::now() + 2 * queue::heartbeat_interval;
    } else if (queue::Clock::now() > *warn_at_) {
        warn_at_ = queue::Clock::now() + std::chrono::minutes(10);
        broker_.tell(fmt::format("waiting with {}: there is no worker; start one with `judge worker --queue {}`",
                                 count_of(waiting, "job"), broker_.address().shown()));
    }
}

// Workers take a moment to learn of a new lane, and to say that they serve it.
void RemoteJudges::note_stranded_work(bool has_unserved_lane) {
    const auto now = queue::Clock::now();
    all_served_at_ = has_unserved_lane ? all_served_at_ : now;
    const auto depth = judging_.lacks_workers ? judging_.depth() : store::QueueDepth();
    judging_.has_stranded_work = depth.waiting + depth.waiting_rejudges + depth.running > 0 ||
                                 now > all_served_at_ + 4 * queue::heartbeat_interval;
}

std::optional<store::HeldBack> RemoteJudges::what_must_wait() {
    const auto now = status();
    size_t slots = 0;
    std::map<std::string, size_t> slots_of_lane;
    for (const auto& worker : now.workers) {
        const size_t offered = worker.is_stopping ? 0 : worker.slots;
        slots += offered;
        for (const auto& lane : worker.lanes) {
            slots_of_lane[lane] += offered;
        }
    }
    judging_.lacks_workers = slots == 0 || !now.trouble.empty();
    warn_of_waiting_work(slots > 0 || !now.trouble.empty());

    store::HeldBack held_back;
    size_t live = 0;
    size_t all = 0;
    bool has_unserved_lane = false;
    const std::lock_guard lock(mutex_);
    for (const auto& [name, lane] : lanes_) {
        if (lane.open >= window(slots_of_lane[name])) {
            held_back.kinds.insert(held_back.kinds.end(), lane.kinds.begin(), lane.kinds.end());
        }
        const size_t moving = slots_of_lane[name] > 0 ? lane.open : 0;
        live += lane.is_rejudge ? 0 : moving;
        all += moving;
        has_unserved_lane = has_unserved_lane || moving == 0;
    }
    size_t explaining = 0;
    size_t stranded = 0;
    for (const auto& [name, open] : explaining_) {
        (slots_of_lane[name] > 0 ? explaining : stranded) += open;
    }
    may_explain_ = live + judging_.runs.count_running() < slots && explaining < explanations_at_once(slots) &&
                   stranded < window(slots);
    note_stranded_work(has_unserved_lane);
    held_back.rejudges = all >= window(slots);
    return slots == 0 || live >= window(slots) ? std::nullopt : std::optional(held_back);
}

std::shared_ptr<const queue::ProblemBundle> RemoteJudges::bundle_of(const std::shared_ptr<LoadedProblem>& loaded) {
    auto& packed = packed_[loaded->key];
    if (packed.loaded != loaded) {
        packed = {loaded, std::make_shared<const queue::ProblemBundle>(loaded->grader.harness())};
    }
    return packed.bundle;
}

// They need no window: a student has only two out at a time, and workers take their lanes in turn with the others.
void RemoteJudges::hand_out_runs() {
    while (const auto run = judging_.runs.take()) {
        try {
            const auto finish = [this, run](const Result& result, const TrialOutput& output) {
                judging_.runs.finish(*run, {in_view(result, View::student), output});
                judging_.wake();
            };
            dispatcher_.submit({.id = "run " + run->id,
                                .priority = queue::Priority::live,
                                .bundle = bundle_of(run->loaded),
                                .load = [run] { return run->submission; },
                                .trial = {run, &run->trial},
                                .finish_trial = finish});
        } catch (const ProblemChanged&) {
            judging_.runs.fail(*run, changed_under_run);
        } catch (const std::exception& error) {
            judging_.complain(error.what());
            judging_.runs.fail(*run, "The judge failed: it cannot send this run to a worker.");
        }
    }
}

void RemoteJudges::hand_out_explanation(Explanations::Task taken) {
    const auto task = std::make_shared<const Explanations::Task>(std::move(taken));
    std::shared_ptr<const queue::ProblemBundle> bundle;
    std::string lane;
    try {
        bundle = bundle_of(task->loaded);
        lane = bundle->lane_for(task->submission, queue::Priority::batch, lease_).name();
    } catch (const std::exception&) {
        judging_.explanations.settle(task->submission_id, std::nullopt);
        return;
    }
    const auto finish = [this, task, lane](const Result& result, double /*seconds*/) {
        judging_.explanations.settle(task->submission_id, result);
        {
            const std::lock_guard lock(mutex_);
            --explaining_.at(lane);
        }
        judging_.wake();
    };
    {
        const std::lock_guard lock(mutex_);
        ++explaining_[lane];
    }
    dispatcher_.submit(
        {"explanation " + random_word(), queue::Priority::batch, bundle, [task] { return task->submission; }, finish});
}

void RemoteJudges::hand_out(Judging::Task taken, const std::stop_token& stop) {
    const auto task = std::make_shared<const Judging::Task>(std::move(taken));
    const auto* job = &task->job;
    const auto priority = job->is_rejudge ? queue::Priority::batch : queue::Priority::live;
    std::shared_ptr<const queue::ProblemBundle> bundle;
    std::string lane;
    try {
        bundle = bundle_of(task->loaded);
        lane = bundle->lane_for(job->submission, priority, lease_).name();
    } catch (const ProblemChanged&) {
        judging_.put_back(job->id, stop);
        return;
    } catch (const std::exception& error) {
        const auto& problem = task->loaded->problem;
        const std::string sentence = "The judge failed: it cannot send this job to a worker.";
        const Result result{.problem = problem.id,
                            .max_score = round_score(problem.max_score),
                            .message = sentence,
                            .details = plain_section(error.what()),
                            .hidden_message = sentence,
                            .is_host_shortage = sandbox::is_shortage(error)};
        judging_.finish(*task, result, machine_name(), 0, stop);
        return;
    }
    {
        const std::lock_guard lock(mutex_);
        auto& load = lanes_[lane];
        load.is_rejudge = job->is_rejudge;
        ++load.open;
        load.kinds.insert(store::kind_of(*job));
    }
    const auto finish = [this, task, lane, stop](const Result& result, double seconds) {
        judging_.finish(*task, result, result.machine, seconds, stop);
        {
            const std::lock_guard lock(mutex_);
            if (--lanes_.at(lane).open == 0) {
                lanes_.erase(lane);
            }
        }
        judging_.wake();
    };
    // A database that was restored from a backup uses its numbers again, but not at the same times. A job that was
    // postponed is a new order, as the dispatcher may not yet have closed the last one.
    const auto id = fmt::format("{} {} {}", job->id, job->queued, judging_.postponed.failures_of(job->submission_id));
    dispatcher_.submit(
        {id, priority, bundle, [task] { return task->job.submission; }, finish, task->explains_at_once()});
}

} // namespace judge::service
