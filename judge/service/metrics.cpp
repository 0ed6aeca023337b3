#include "judge/service/metrics.hpp"

#include <fmt/format.h>

namespace judge::service {

void PrometheusText::family(std::string_view name, std::string_view type, std::string_view help) {
    family_ = name;
    text_ += fmt::format("# HELP {0} {2}\n# TYPE {0} {1}\n", name, type, help);
}

void PrometheusText::sample(std::string_view rest, double value) {
    text_ += fmt::format("{}{} {}\n", family_, rest, value);
}

void Metrics::Histogram::add(double seconds) {
    for (size_t i = 0; i < bounds.size(); ++i) {
        at_most.at(i) += seconds <= bounds.at(i) ? 1 : 0;
    }
    ++count;
    sum += seconds;
}

void Metrics::Histogram::write(PrometheusText& out, std::string_view priority) const {
    for (size_t i = 0; i < bounds.size(); ++i) {
        out.sample(fmt::format(R"(_bucket{{priority="{}",le="{}"}})", priority, bounds.at(i)), at_most.at(i));
    }
    out.sample(fmt::format(R"(_bucket{{priority="{}",le="+Inf"}})", priority), count);
    out.sample(fmt::format(R"(_sum{{priority="{}"}})", priority), sum);
    out.sample(fmt::format(R"(_count{{priority="{}"}})", priority), count);
}

void Metrics::record(const store::Job& job, Verdict verdict, double seconds) {
    const double in_all = static_cast<double>(store::now() - job.queued) / 1000;
    const std::lock_guard lock(mutex_);
    ++verdicts_[verdict];
    waiting_.at(job.is_rejudge ? 1 : 0).add(std::max(0.0, in_all - seconds));
    judging_.at(job.is_rejudge ? 1 : 0).add(seconds);
}

size_t Metrics::judged() const {
    const std::lock_guard lock(mutex_);
    return static_cast<size_t>(judging_[0].count + judging_[1].count);
}

void Metrics::write(PrometheusText& out) const {
    const std::lock_guard lock(mutex_);
    out.family("judge_verdicts_total", "counter", "Results stored, by verdict.");
    for (int number = 0; number < static_cast<int>(Verdict::skipped); ++number) {
        const auto verdict = static_cast<Verdict>(number);
        out.sample(fmt::format(R"({{verdict="{}"}})", code(verdict)),
                   verdicts_.contains(verdict) ? verdicts_.at(verdict) : 0);
    }
    const auto write_both = [&](const std::array<Histogram, 2>& histograms) {
        histograms[0].write(out, "live");
        histograms[1].write(out, "rejudge");
    };
    out.family("judge_waiting_seconds", "histogram", "From being queued to having a result, less the judging.");
    write_both(waiting_);
    out.family("judge_judging_seconds", "histogram", "Compiling and running one submission.");
    write_both(judging_);
}

} // namespace judge::service
