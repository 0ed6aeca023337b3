#include "judge/base/text.hpp"
#include "judge/cli/common.hpp"
#include "judge/cli/queue_options.hpp"
#include "judge/queue/monitor.hpp"

#include <fmt/format.h>

namespace judge::cli {
namespace {

std::string status_text(const queue::Status& status) {
    auto text = fmt::format("{} at {}\n", count_of(status.workers.size(), "worker"), status.broker);
    for (const auto& worker : status.workers) {
        text += fmt::format("  {}: {} of {} busy, {} judged; {}{}\n", worker.machine, worker.running, worker.slots,
                            worker.judged, join(worker.languages, ", "), worker.is_stopping ? "; stopping" : "");
    }
    text += status.lanes.empty() ? "The queue is empty\n" : "In the queue\n";
    for (const auto& [lane, waiting, running, workers] : status.lanes) {
        text += fmt::format("  {}, {}: {} waiting, {} running; {}\n", name_of(lane.priority), needs_of(lane), waiting,
                            running, workers == 0 ? "no worker takes these" : count_of(workers, "worker"));
    }
    return text;
}

Json status_json(const queue::Status& status) {
    const auto worker_json = [](const queue::Heartbeat& worker) {
        return Json::object({{"machine", worker.machine},
                             {"version", worker.version},
                             {"languages", Json::strings(worker.languages)},
                             {"jobs", worker.slots},
                             {"running", worker.running},
                             {"judged", worker.judged},
                             {"stopping", worker.is_stopping}});
    };
    const auto lane_json = [](const queue::LaneStatus& each) {
        return Json::object({{"priority", name_of(each.lane.priority)},
                             {"languages", Json::strings(each.lane.languages)},
                             {"waiting", each.waiting},
                             {"running", each.running},
                             {"workers", each.workers}});
    };
    return Json::object({{"format", 1},
                         {"workers", Json::array(status.workers, worker_json)},
                         {"lanes", Json::array(status.lanes, lane_json)}});
}

ExitStatus show_queue(const Arguments& arguments) {
    queue::Broker broker(queue_address(arguments).value(), [](const std::string& /*line*/) {});
    queue::Monitor monitor(broker);
    std::this_thread::sleep_for(queue::heartbeat_interval * 3 / 2);
    const auto status = monitor.status();
    if (!status.trouble.empty()) {
        throw std::runtime_error(fmt::format("cannot use the broker at {}: {}", status.broker, status.trouble));
    }
    print(arguments.text("--format") == "json" ? status_json(status).indented() : status_text(status));
    return success;
}

} // namespace

Command queue_command() {
    return {"queue",
            "Show a queue's workers and its waiting work",
            {},
            with_queue_options({format_option({"text", "json"})}, broker_option()),
            show_queue};
}

} // namespace judge::cli
