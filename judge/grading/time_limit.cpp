#include "judge/grading/time_limit.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/parallel.hpp"
#include "judge/grading/grader.hpp"
#include "judge/grading/packaged_programs.hpp"
#include "judge/problem/problem_files.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace judge {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds time_to_measure_in{60'000};

struct Pacesetter {
    const TimeLimitRule::Solution* solution;
    Submission submission;
};

std::vector<Pacesetter> pacesetters(const Runtime& runtime, const Problem& problem) {
    std::vector<Pacesetter> found;
    Faults reported_by_verify;
    for (const auto& solution : problem.time_limit_rule->solutions) {
        reported_by_verify.attempt([&] {
            auto submission = solution.read();
            if (obstacle_to_running(runtime, submission, true).empty() && !submission.files.empty()) {
                found.push_back({&solution, std::move(submission)});
            }
        });
    }
    problem.files->require_current();
    return found;
}

// Tests count by their sizes, since reading them all would slow down every run.
std::string limit_key(const Runtime& runtime, const Problem& problem) {
    const auto& rule = problem.time_limit_rule.value();
    Hasher hasher;
    hasher.add(fmt::format("time limit {} {} {}", problem.id, rule.multiplier, rule.resolution));
    for (const auto& [solution, submission] : pacesetters(runtime, problem)) {
        for (const auto& file : submission.files) {
            const auto* language = runtime.languages().of_file(file.name);
            hasher.add(file.content).add(language != nullptr ? runtime.toolchain(*language, true).fingerprint : "");
        }
    }
    for (const auto& group : problem.groups) {
        for (const auto& test : group.tests) {
            hasher.add(test.name).add(std::to_string(problem.files->size(test.as<InputCase>().input.file)));
        }
    }
    return hasher.hex();
}

} // namespace

double slowest_test_ms(const Result& result) {
    return result.tests.empty() ? 0 : std::ranges::max_element(result.tests, {}, &TestResult::cpu_ms)->cpu_ms;
}

Timing measure_time_limit(Runtime& runtime, const Problem& problem, size_t jobs) {
    const auto& rule = problem.time_limit_rule.value();
    const auto runners = pacesetters(runtime, problem);
    auto roomy = problem;
    roomy.set_time_limit(time_to_measure_in);
    // Under an id of its own, its stored results do not replace those under the real limit.
    roomy.id += "/timing";
    Grader grader(runtime, std::move(roomy));
    std::vector<Result> results(runners.size());
    parallel_for(runners.size(), jobs, [&](size_t i) {
        results[i] =
            grader.grade(runners[i].submission, {.explain = false, .entry_point = runners[i].solution->entry_point});
    });

    Timing timing{Limits().time};
    std::optional<double> slowest_ms;
    bool is_settled = true;
    for (size_t i = 0; i < runners.size(); ++i) {
        const auto& tests = results[i].tests;
        is_settled = is_settled && results[i].verdict != Verdict::judge_error;
        if (!tests.empty() && std::ranges::count(tests, Verdict::time_limit, &TestResult::verdict) == 0) {
            slowest_ms = std::max(slowest_ms.value_or(0), slowest_test_ms(results[i]));
        }
        timing.results.emplace(runners[i].solution->path, std::move(results[i]));
    }
    if (slowest_ms) {
        const double step = 1000 * rule.resolution;
        timing.limit =
            milliseconds(std::llround(step * std::max(1.0, std::ceil(*slowest_ms * rule.multiplier / step))));
    }
    if (is_settled) {
        runtime.cache().write(limit_key(runtime, problem), std::to_string(timing.limit.count()));
    }
    return timing;
}

std::optional<milliseconds> stored_time_limit(Runtime& runtime, const Problem& problem) {
    const auto stored = runtime.cache().read(limit_key(runtime, problem));
    const auto count = stored ? parse_integer(stored->view()) : std::nullopt;
    return count ? std::optional(milliseconds(*count)) : std::nullopt;
}

void derive_time_limit(Runtime& runtime, Problem& problem) {
    if (!problem.time_limit_rule) {
        return;
    }
    if (const auto limit = stored_time_limit(runtime, problem)) {
        problem.set_time_limit(*limit);
        return;
    }
    const auto timing = measure_time_limit(runtime, problem, default_jobs());
    for (const auto& [path, result] : timing.results) {
        if (result.verdict == Verdict::judge_error) {
            throw std::runtime_error(fmt::format("cannot derive the time limit of {} from {}. {}\n{}", problem.id,
                                                 path.filename().string(), result.message,
                                                 details_text(result.details)));
        }
    }
    problem.set_time_limit(timing.limit);
}

} // namespace judge
