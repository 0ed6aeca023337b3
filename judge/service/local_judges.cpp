#include "judge/service/local_judges.hpp"

#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/problem_files.hpp"

#include <fmt/format.h>
#include <fstream>
#include <sys/utsname.h>

namespace judge::service {
namespace {

void judge_task(Judging& judging, const Judging::Task& task, const std::string& machine, const std::stop_token& stop) {
    try {
        const auto started = std::chrono::steady_clock::now();
        auto result = task.loaded->grader.grade(task.job.submission, {.explain = task.explains_at_once()});
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
        const bool is_host_short = result.is_host_shortage;
        judging.finish(task, std::move(result), machine, taken.count(), stop);
        if (is_host_short) {
            judging.pause(stop, judging.wakes());
        }
    } catch (const ProblemChanged&) {
        judging.put_back(task.job.id, stop);
    }
}

bool do_next_run(Runs& runs, const std::function<void()>& on_start) {
    const auto run = runs.take();
    if (!run) {
        return false;
    }
    on_start();
    try {
        runs.finish(*run, run->loaded->grader.try_out(run->submission, run->trial));
    } catch (const ProblemChanged&) {
        runs.fail(*run, changed_under_run);
    }
    return true;
}

std::optional<Result> explained(const Explanations::Task& task) {
    try {
        return task.loaded->grader.grade(task.submission);
    } catch (const ProblemChanged&) {
        return std::nullopt;
    }
}

} // namespace

LocalJudges::LocalJudges(Judging& judging, const Runtime& runtime, size_t jobs, const std::string& machine)
    : judging_(judging), runtime_(runtime), slots_(jobs), pressed_(jobs) {
    for (size_t i = 0; i < jobs; ++i) {
        threads_.emplace_back([this, machine](const std::stop_token& stop) { serve(machine, stop); });
    }
    for (size_t i = 0; i < explanations_at_once(jobs); ++i) {
        threads_.emplace_back([this](const std::stop_token& stop) { explain(stop); });
    }
}

// Runs and new submissions take turns.
void LocalJudges::serve(const std::string& machine, const std::stop_token& stop) {
    bool is_pressed = true;
    const auto set_pressed = [&](bool now) {
        if (std::exchange(is_pressed, now) == now) {
            return;
        }
        if (now) {
            ++pressed_;
        } else {
            --pressed_;
            judging_.wake();
        }
    };
    while (!stop.stop_requested()) {
        const auto wakes_seen = judging_.wakes();
        const bool has_run = do_next_run(judging_.runs, [&] { set_pressed(true); });
        std::optional<Judging::Task> task;
        try {
            task = stop.stop_requested() ? std::nullopt : judging_.try_next({.rejudges = has_run});
        } catch (const std::exception& error) {
            judging_.complain(error.what());
        }
        set_pressed(has_run || (task && !task->job.is_rejudge));
        if (task) {
            judge_task(judging_, *task, machine, stop);
        } else if (!has_run) {
            judging_.pause(stop, wakes_seen);
        }
    }
}

void LocalJudges::explain(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        const auto wakes_seen = judging_.wakes();
        if (const auto task = pressed_ < slots_ ? judging_.explanations.take() : std::nullopt) {
            judging_.explanations.settle(task->submission_id, explained(*task));
        } else {
            judging_.pause(stop, wakes_seen);
        }
    }
}

LocalJudges::~LocalJudges() {
    for (auto& thread : threads_) {
        thread.request_stop();
    }
}

queue::Status LocalJudges::status() {
    queue::Heartbeat self{.machine = machine_name(), .version = version(), .slots = slots_};
    self.running = static_cast<size_t>(judging_.depth().running);
    self.judged = judging_.metrics.judged();
    for (const auto& language : runtime_.languages().all()) {
        if (runtime_.toolchain(language).missing.empty()) {
            self.languages.push_back(language.id);
        }
    }
    return {.workers = {self}};
}

std::string describe_machine() {
    utsname system{};
    uname(&system);
    std::ifstream processors("/proc/cpuinfo");
    for (std::string line; std::getline(processors, line);) {
        if (line.starts_with("model name")) {
            return fmt::format("{}, {}", trim(line.substr(line.find(':') + 1)), system.sysname);
        }
    }
    return fmt::format("{}, {}", system.machine, system.sysname);
}

} // namespace judge::service
