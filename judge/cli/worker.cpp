#include "judge/queue/worker.hpp"

#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"
#include "judge/cli/queue_options.hpp"

#include <csignal>

namespace judge::cli {
namespace {

std::atomic<bool> is_told_to_stop = false;

// The first signal lets the jobs finish, and a second one of its kind ends the worker at once.
void stop_on_signals() {
    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { is_told_to_stop = true; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGTERM, &action, nullptr);
    sigaction(SIGINT, &action, nullptr);
}

std::vector<std::string> chosen_languages(const Arguments& arguments) {
    std::vector<std::string> ids;
    for (const auto& list : arguments.list("--language")) {
        for (const auto id : split(list, ',')) {
            ids.push_back(to_lower(trim(id)));
        }
    }
    return ids;
}

ExitStatus work(const Arguments& arguments) {
    const auto address = queue_address(arguments).value();
    const queue::WorkerOptions options{printable_line(arguments.text("--name", machine_name())), jobs(arguments),
                                       chosen_languages(arguments), runtime_options(arguments, Course(""))};
    if (options.runtime.isolation == sandbox::Isolation::none && address.has_secrets()) {
        throw InputError("with --isolation none, submissions could read the queue's credentials");
    }
    // A worker has sandboxes for each course. The cgroup is claimed once, and they all share it.
    const sandbox::Delegation delegation;
    if (!delegation.cgroup().empty()) {
        setenv("JUDGE_CGROUP", delegation.cgroup().c_str(), 1);
    }
    stop_on_signals();
    queue::Broker broker(address, warn);
    queue::work(broker, options, is_told_to_stop);
    return success;
}

} // namespace

Command worker_command() {
    return {"worker",
            "Judge the work that grade and serve put in a queue",
            {},
            with_grading_options(with_queue_options(
                {{"--name", "NAME", "What results and the workers page call this machine; by default, its host name"},
                 {"--language", "ID", "Take only work in this language; repeat it for several"}},
                broker_option())),
            work};
}

} // namespace judge::cli
