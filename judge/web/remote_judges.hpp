#pragma once

#include "judge/queue/dispatcher.hpp"
#include "judge/web/site.hpp"

namespace judge::web {

// Lets a queue's workers judge. It hands out only a little more than they can take at once, so the rest keeps its
// turn in the database. Its end waits for nothing: results stay in the broker for the next server.
class RemoteJudges {
public:
    // Throws InputError if the broker refuses it.
    RemoteJudges(Site& site, queue::Address address, queue::milliseconds lease);

    queue::Status status() { return dispatcher_.status(); }

private:
    struct Packed {
        std::shared_ptr<Exercise> exercise;
        std::shared_ptr<const queue::ProblemBundle> bundle;
    };

    struct LaneLoad {
        bool is_rejudge = false;
        size_t open = 0;
        // Of the jobs that have gone this way, as HeldBack names them.
        std::set<std::string> kinds;
    };

    void feed(const std::stop_token& stop);
    // Nothing while the workers have enough.
    std::optional<store::HeldBack> room();
    void warn_of_waiting_work(bool is_explained);
    void hand_out(Judging::Task task, const std::stop_token& stop);

    Site& site_;
    queue::milliseconds lease_;
    std::mutex mutex_;
    std::map<std::string, LaneLoad> lanes_;
    // The feeding thread's own.
    std::map<std::string, Packed> packed_;
    std::optional<queue::Clock::time_point> warn_at_;
    queue::Broker broker_;
    queue::Dispatcher dispatcher_;
    std::jthread feeder_;
};

// The workers page and /metrics. Without `remote`, this machine judges, `local_jobs` at a time.
void add_worker_pages(Site& site, RemoteJudges* remote, size_t local_jobs);

} // namespace judge::web
