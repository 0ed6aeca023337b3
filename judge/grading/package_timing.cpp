#include "judge/grading/package_timing.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/parallel.hpp"
#include "judge/grading/grader.hpp"
#include "judge/grading/package_programs.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>

namespace judge {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds time_to_measure_in{60'000};

Problem with_time_limit(Problem problem, milliseconds limit) {
    auto package = std::make_shared<icpc::Package>(*problem.package);
    package->has_time_limit = true;
    problem.package = std::move(package);
    problem.limits.time = limit;
    return problem;
}

struct Pacesetter {
    const icpc::Solution* solution;
    Submission submission;
};

std::vector<Pacesetter> pacesetters(const Runtime& runtime, const icpc::Package& package) {
    std::vector<Pacesetter> found;
    Faults reported_by_verify;
    for (const auto& solution : package.solutions) {
        reported_by_verify.attempt([&] {
            auto submission = solution.bounds_time_limit ? read_solution(package, solution) : Submission();
            if (obstacle_to_running(runtime, submission, true).empty() && !submission.files.empty()) {
                found.push_back({&solution, std::move(submission)});
            }
        });
    }
    return found;
}

// Tests count by their sizes, since reading them all would slow down every run.
std::string limit_key(const Runtime& runtime, const Problem& problem) {
    const auto& package = *problem.package;
    Hasher hasher;
    hasher.add(fmt::format("time limit {} {} {}", problem.id, package.time_multiplier, package.time_resolution));
    for (const auto& [solution, submission] : pacesetters(runtime, package)) {
        for (const auto& file : submission.files) {
            const auto* language = runtime.languages().of_file(file.name);
            hasher.add(file.content).add(language != nullptr ? runtime.toolchain(*language, true).fingerprint : "");
        }
    }
    for (const auto& group : problem.groups) {
        for (const auto& test : group.tests) {
            hasher.add(test.name).add(std::to_string(fs::file_size(test.input.file)));
        }
    }
    return hasher.hex();
}

} // namespace

bool needs_time_limit(const Problem& problem) {
    return problem.package && !problem.package->has_time_limit;
}

double slowest_test_ms(const Result& result) {
    return result.tests.empty() ? 0 : std::ranges::max_element(result.tests, {}, &TestResult::cpu_ms)->cpu_ms;
}

Timing measure_time_limit(Runtime& runtime, const Problem& problem, size_t jobs) {
    const auto& package = *problem.package;
    const auto runners = pacesetters(runtime, package);
    auto roomy = with_time_limit(problem, time_to_measure_in);
    // Under an id of its own, its stored results do not replace those under the real limit.
    roomy.id += "/timing";
    Grader grader(runtime, roomy);
    std::vector<Result> results(runners.size());
    parallel_for(runners.size(), jobs, [&](size_t i) {
        results[i] = grader.grade(runners[i].submission, {.entry_point = runners[i].solution->entry_point});
    });

    Timing timing;
    bool is_settled = true;
    for (size_t i = 0; i < runners.size(); ++i) {
        const auto& tests = results[i].tests;
        is_settled = is_settled && results[i].verdict != Verdict::judge_error;
        if (!tests.empty() && std::ranges::count(tests, Verdict::time_limit, &TestResult::verdict) == 0) {
            timing.slowest_ms = std::max(timing.slowest_ms.value_or(0), slowest_test_ms(results[i]));
        }
        timing.results.emplace(runners[i].solution->path, std::move(results[i]));
    }
    auto limit = Limits().time;
    if (timing.slowest_ms) {
        const double step = 1000 * package.time_resolution;
        limit = milliseconds(
            std::llround(step * std::max(1.0, std::ceil(*timing.slowest_ms * package.time_multiplier / step))));
    }
    if (is_settled) {
        runtime.cache().write(limit_key(runtime, problem), std::to_string(limit.count()));
    }
    timing.problem = with_time_limit(problem, limit);
    return timing;
}

std::optional<milliseconds> stored_time_limit(Runtime& runtime, const Problem& problem) {
    const auto stored = runtime.cache().read(limit_key(runtime, problem));
    const auto count = stored ? parse_integer(stored->view()) : std::nullopt;
    return count ? std::optional(milliseconds(*count)) : std::nullopt;
}

std::unique_ptr<const Problem> with_derived_time_limit(Runtime& runtime, const Problem& problem) {
    if (!needs_time_limit(problem)) {
        return nullptr;
    }
    if (const auto limit = stored_time_limit(runtime, problem)) {
        return std::make_unique<const Problem>(with_time_limit(problem, *limit));
    }
    auto timing = measure_time_limit(runtime, problem, default_jobs());
    for (const auto& [path, result] : timing.results) {
        if (result.verdict == Verdict::judge_error) {
            throw std::runtime_error(fmt::format("cannot derive the time limit of {} from {}. {}\n{}", problem.id,
                                                 path.filename().string(), result.message,
                                                 details_text(result.details)));
        }
    }
    return std::make_unique<const Problem>(std::move(timing.problem));
}

} // namespace judge
