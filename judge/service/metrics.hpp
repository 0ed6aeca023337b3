#pragma once

#include "judge/store/jobs.hpp"

#include <array>

namespace judge::service {

// Writes Prometheus's text format.
class PrometheusText {
public:
    void family(std::string_view name, std::string_view type, std::string_view help);
    // Of the last family. `rest` is what follows its name: a suffix, labels or both, and never a user's text.
    void sample(std::string_view rest, double value);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string family_;
    std::string text_;
};

// Verdicts and times since the server started. Any thread may use it.
class Metrics {
public:
    // For a result that has just been stored. All the time since the job was queued but `seconds` counts as waiting.
    void record(const store::Job& job, Verdict verdict, double seconds);
    void write(PrometheusText& out) const;
    [[nodiscard]] size_t judged() const;

private:
    struct Histogram {
        static constexpr std::array bounds{0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0, 300.0, 1800.0};

        void add(double seconds);
        void write(PrometheusText& out, std::string_view priority) const;

        std::array<double, bounds.size()> at_most{};
        double count = 0;
        double sum = 0;
    };

    mutable std::mutex mutex_;
    std::map<Verdict, double> verdicts_;
    // Of live submissions, and of rejudges.
    std::array<Histogram, 2> waiting_;
    std::array<Histogram, 2> judging_;
};

} // namespace judge::service
