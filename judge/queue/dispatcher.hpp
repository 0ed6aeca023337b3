#pragma once

#include "judge/queue/monitor.hpp"
#include "judge/queue/problem_bundle.hpp"

#include <array>
#include <condition_variable>
#include <deque>

namespace judge::queue {

constexpr milliseconds default_lease{15'000};

struct Order {
    // The same id and problem from the same sender make the same job, also after a restart.
    std::string id;
    Priority priority = Priority::batch;
    std::shared_ptr<const ProblemBundle> bundle;
    // Called whenever the job has to be sent, so that waiting work takes no memory. If it throws, that is a JE.
    std::function<Submission()> load;
    // Called once, with the seconds that judging took. The broker keeps the result until this has returned; if it
    // throws, it is called again later.
    std::function<void(const Result&, double)> finish;
    bool explain = true;
    // Set where the submission is only to be tried. Then `finish_trial` is called in place of `finish`.
    std::shared_ptr<const Trial> trial;
    std::function<void(const Result&, const TrialOutput&)> finish_trial;
};

// Hands work to workers, and sees to it that each order gets one result. It sends again whatever the broker loses.
// Any thread may use it; orders are called back on its own threads.
class Dispatcher {
public:
    // `sender` is a word that no other running dispatcher has. `lease` is how long a silent worker keeps a job.
    Dispatcher(Broker& broker, std::string sender, milliseconds lease = default_lease);
    Dispatcher(const Dispatcher&) = delete;
    Dispatcher& operator=(const Dispatcher&) = delete;
    ~Dispatcher();

    // Returns at once, whether or not the broker is there.
    void submit(Order order);
    // Whether all orders were finished within that time.
    bool wait(milliseconds patience);
    // Takes what is left out of the broker, if it can be reached, for a sender that will not come back.
    void withdraw();

    Status status() { return monitor_.status(); }

private:
    struct Open {
        Order order;
        // Set while the broker is believed to hold the job.
        std::optional<Lane> lane;
        // Of the last time that it was sent.
        std::string subject;
        size_t times_lacking = 0;
        bool seemed_stuck = false;
    };

    void send_next();
    void send(const std::string& key, const Open& open);
    void prepare(const Lane& lane, const ProblemBundle& bundle);
    void send_again(const std::string& key, Open& open);
    void find_lost_jobs();
    void warn_of_unserved_lanes();
    void collect_next();
    void finish(const std::string& key, const Outcome& outcome);
    void stop();

    Broker& broker_;
    std::string sender_;
    milliseconds lease_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::map<std::string, Open> open_;
    // Keys, by priority.
    std::array<std::deque<std::string>, 2> unsent_;
    std::atomic<size_t> in_broker_ = 0;
    std::mutex finish_mutex_;

    // The sending thread's own: the lanes and trees that the broker had lately, and the lanes that wait for a worker.
    std::set<std::string> prepared_;
    std::map<std::string, size_t> rounds_unserved_;
    Interval search_{milliseconds(3000)};
    Interval warning_round_{milliseconds(500)};
    // The collecting thread's own.
    Interval consumer_check_{milliseconds(3000)};
    bool has_consumer_ = false;

    Monitor monitor_{broker_};
    std::optional<Routine> sending_;
    std::optional<Routine> collecting_;
};

} // namespace judge::queue
