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
        auto result = task.loaded->grader.grade(task.job.submission);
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

} // namespace

LocalJudges::LocalJudges(Judging& judging, const Runtime& runtime, size_t jobs, const std::string& machine)
    : judging_(judging), runtime_(runtime) {
    for (size_t i = 0; i < jobs; ++i) {
        threads_.emplace_back([&judging, machine](const std::stop_token& stop) {
            while (const auto task = judging.next(stop)) {
                judge_task(judging, *task, machine, stop);
            }
        });
    }
}

LocalJudges::~LocalJudges() {
    for (auto& thread : threads_) {
        thread.request_stop();
    }
}

queue::Status LocalJudges::status() {
    queue::Heartbeat self{.machine = machine_name(), .version = version(), .slots = threads_.size()};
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
