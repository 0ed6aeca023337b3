#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/web/remote_judges.hpp"

namespace judge::web {
namespace {

// The server's own judges, described as a worker would be.
queue::Status local_status(const Site& site, size_t jobs, const store::QueueDepth& depth) {
    queue::Heartbeat self{.machine = machine_name(), .version = version(), .slots = jobs};
    self.running = static_cast<size_t>(depth.running);
    self.judged = site.judging.metrics.judged();
    for (const auto& language : site.runtime.languages().all()) {
        if (site.runtime.toolchain(language).missing.empty()) {
            self.languages.push_back(language.id);
        }
    }
    return {.workers = {self}};
}

Response workers_page(const Visit& visit, const queue::Status& status, const store::QueueDepth& depth) {
    std::vector<Fields> workers;
    workers.reserve(status.workers.size());
    for (const auto& worker : status.workers) {
        workers.push_back({{"name", worker.machine},
                           {"version", worker.version},
                           {"languages", join(worker.languages, ", ")},
                           {"busy", worker.running},
                           {"slots", worker.slots},
                           {"judged", worker.judged},
                           {"is_stopping", worker.is_stopping}});
    }
    std::vector<Fields> lanes;
    lanes.reserve(status.lanes.size());
    for (const auto& [lane, waiting, running, able] : status.lanes) {
        lanes.push_back({{"is_live", lane.priority == queue::Priority::live},
                         {"needs", needs_of(lane)},
                         {"waiting", waiting},
                         {"running", running},
                         {"able", able},
                         {"is_served", able > 0}});
    }
    return visit.page("workers", "Workers",
                      {{"broker", status.broker},
                       {"trouble", status.trouble},
                       {"live", depth.waiting},
                       {"rejudges", depth.waiting_rejudges},
                       {"handed_out", depth.running},
                       {"workers", std::move(workers)},
                       {"lanes", std::move(lanes)}});
}

Response metrics(const Visit& visit, const queue::Status& status, const store::QueueDepth& depth) {
    Exposition out;
    const auto gauge = [&](std::string_view name, std::string_view help, auto value) {
        out.family(name, "gauge", help);
        out.sample("", static_cast<double>(value));
    };
    out.family("judge_queue_depth", "gauge", "Submissions that wait for their turn.");
    out.sample(R"({priority="live"})", static_cast<double>(depth.waiting));
    out.sample(R"({priority="rejudge"})", static_cast<double>(depth.waiting_rejudges));
    gauge("judge_jobs_running", "Submissions that are being judged, or have been handed out.", depth.running);
    size_t slots = 0;
    for (const auto& worker : status.workers) {
        slots += worker.slots;
    }
    gauge("judge_workers", "Workers that were heard from lately; without a queue, the server.", status.workers.size());
    gauge("judge_worker_slots", "Submissions that they can judge at once.", slots);
    if (!status.broker.empty()) {
        gauge("judge_broker_up", "Whether the broker can be used.", status.trouble.empty());
    }
    visit.site.judging.metrics.write(out);
    return {200, "text/plain; version=0.0.4; charset=utf-8", out.text()};
}

} // namespace

void add_worker_pages(Site& site, RemoteJudges* remote, size_t local_jobs) {
    const auto with_state = [=](auto show) {
        return [=](const Visit& visit) {
            const auto depth = visit.site.store.jobs.depth();
            return show(visit, remote != nullptr ? remote->status() : local_status(visit.site, local_jobs, depth),
                        depth);
        };
    };
    site.navigation.push_back({"Workers", "/workers", Access::instructor});
    site.routes.insert(site.routes.end(), {{"GET", "/workers", Access::instructor, with_state(workers_page)},
                                           {"GET", "/metrics", Access::instructor, with_state(metrics)}});
}

} // namespace judge::web
