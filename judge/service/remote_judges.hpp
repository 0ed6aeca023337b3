#pragma once

#include "judge/queue/dispatcher.hpp"
#include "judge/service/judges.hpp"
#include "judge/service/judging.hpp"

namespace judge::service {

// Lets a queue's workers judge. It hands out only a little more than they can take at once, so the rest keeps its
// turn in the database. Its end waits for nothing: results stay in the broker for the next server.
class RemoteJudges : public Judges {
public:
    // Throws InputError if the broker refuses it. The data folder tells this site's results from those of others.
    RemoteJudges(Judging& judging, const fs::path& data, queue::Address address, queue::milliseconds lease,
                 const Log& log);

    queue::Status status() override { return dispatcher_.status(); }

private:
    // The bundle that was made of this version of a problem.
    struct Packed {
        std::shared_ptr<LoadedProblem> loaded;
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
    std::optional<store::HeldBack> what_must_wait();
    void warn_of_waiting_work(bool is_explained);
    void note_stranded_work(bool has_unserved_lane);
    std::shared_ptr<const queue::ProblemBundle> bundle_of(const std::shared_ptr<LoadedProblem>& loaded);
    void hand_out(Judging::Task taken, const std::stop_token& stop);
    void hand_out_runs();
    void hand_out_explanation(Explanations::Task taken);

    Judging& judging_;
    queue::milliseconds lease_;
    std::mutex mutex_;
    std::map<std::string, LaneLoad> lanes_;
    // How many explanations are out, by lane.
    std::map<std::string, size_t> explaining_;
    // The feeding thread's own.
    bool may_explain_ = false;
    std::map<std::string, Packed> packed_;
    std::optional<queue::Clock::time_point> warn_at_;
    queue::Clock::time_point all_served_at_;
    queue::Broker broker_;
    queue::Dispatcher dispatcher_;
    std::jthread feeder_;
};

} // namespace judge::service
