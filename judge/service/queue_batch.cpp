#include "judge/service/queue_batch.hpp"

#include "judge/base/hash.hpp"
#include "judge/queue/dispatcher.hpp"

#include <csignal>

namespace judge::service {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP};

std::atomic<int> caught_signal = 0;

// A signal that is ignored, as under nohup, stays ignored.
void handle_ending_signals(void (*handler)(int)) {
    for (const int number : ending_signals) {
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace

void judge_batch(const BatchQueue& destination, const std::vector<Grader*>& graders,
                 const std::function<Submission(size_t)>& load,
                 const std::function<void(size_t, const Result&)>& record) {
    std::map<Grader*, std::shared_ptr<const queue::ProblemBundle>> bundles;
    for (auto* grader : graders) {
        if (!bundles.contains(grader)) {
            bundles[grader] = std::make_shared<const queue::ProblemBundle>(grader->harness());
        }
    }
    {
        queue::Broker broker(destination.address, destination.log);
        queue::Dispatcher dispatcher(broker, "grade-" + random_word(), destination.lease);
        handle_ending_signals([](int number) { caught_signal = number; });
        for (size_t task = 0; task < graders.size(); ++task) {
            dispatcher.submit({std::to_string(task), queue::Priority::batch, bundles.at(graders[task]),
                               [&load, task] { return load(task); },
                               [&record, task](const Result& result, double /*seconds*/) { record(task, result); }});
        }
        while (!dispatcher.wait(queue::milliseconds(50)) && caught_signal == 0) {
        }
        handle_ending_signals(SIG_DFL);
        dispatcher.withdraw();
    }
    if (caught_signal != 0) {
        std::raise(caught_signal);
    }
}

} // namespace judge::service
