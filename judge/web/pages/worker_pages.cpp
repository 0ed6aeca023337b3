#include "judge/base/text.hpp"
#include "judge/web/pages/pages.hpp"

namespace judge::web {
namespace {

Response workers_page(const WorkerPages& pages, const RequestContext& context) {
    const auto status = pages.judges.status();
    const auto depth = pages.judging.depth();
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
    return pages.renderer.page(context, "workers", "Workers",
                               {{"broker", status.broker},
                                {"trouble", status.trouble},
                                {"live", depth.waiting},
                                {"rejudges", depth.waiting_rejudges},
                                {"handed_out", depth.running},
                                {"workers", std::move(workers)},
                                {"lanes", std::move(lanes)}});
}

Response metrics_text(const WorkerPages& pages, const RequestContext& /*context*/) {
    const auto status = pages.judges.status();
    const auto depth = pages.judging.depth();
    service::PrometheusText out;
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
    pages.judging.metrics.write(out);
    return {200, "text/plain; version=0.0.4; charset=utf-8", out.text()};
}

} // namespace

std::vector<Route> worker_routes(const WorkerPages& pages) {
    return {{"GET", "/workers", Access::instructor, bound(pages, workers_page)},
            {"GET", "/metrics", Access::instructor, bound(pages, metrics_text)}};
}

} // namespace judge::web
