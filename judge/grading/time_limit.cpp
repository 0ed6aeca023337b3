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

// The problem without any tests, so that it is cheap to copy.
Problem without_tests(Problem problem) {
    problem.groups.clear();
    problem.tree = {};
    problem.scoring = ByPoints();
    return problem;
}

// Runs all of `tests`, whatever the problem's own scoring would leave out.
Result grade_on(Runtime& runtime, Problem bare, std::vector<Test> tests, const Submission& submission,
                const std::string& entry_point) {
    // Under an id of its own, its stored results do not replace those of other tests.
    bare.id += "/" + tests.front().name;
    bare.tree.members = {{.group = 0, .members = {{.group = 0, .test = 0, .test_count = tests.size()}}}};
    bare.groups = {{.tests = std::move(tests)}};
    return Grader(runtime, std::move(bare)).grade(submission, {.explain = false, .entry_point = entry_point});
}

// In the order of `names`.
std::vector<Test> tests_named(const std::vector<std::string>& names, const Problem& problem) {
    std::map<std::string_view, const Test*> by_name;
    for (const auto& group : problem.groups) {
        for (const auto& test : group.tests) {
            by_name[test.name] = &test;
        }
    }
    std::vector<Test> tests(names.size());
    std::ranges::transform(names, tests.begin(), [&](const std::string& name) { return *by_name.at(name); });
    return tests;
}

// Tests count by their sizes, since reading them all would slow down every run.
std::string limit_key(const Runtime& runtime, const Problem& problem) {
    const auto& rule = problem.time_limit_rule.value();
    Hasher hasher;
    hasher.add(fmt::format("time limit {} {} {}", problem.id, rule.multiplier, rule.resolution));
    for (const auto& [solution, submission] : pacesetters(runtime, problem)) {
        for (const auto& name : solution->tests) {
            hasher.add(name);
        }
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
        const auto& [solution, submission] = runners[i];
        results[i] = solution->tests.empty()
                         ? grader.grade(submission, {.schedule = {.every_test = true},
                                                     .explain = false,
                                                     .entry_point = solution->entry_point})
                         : grade_on(runtime, without_tests(grader.problem()), tests_named(solution->tests, problem),
                                    submission, solution->entry_point);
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
        if (runners[i].solution->tests.empty() || results[i].verdict == Verdict::judge_error) {
            timing.results.emplace(runners[i].solution->path, std::move(results[i]));
        }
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

std::optional<double> slowest_within(milliseconds limit, Runtime& runtime, const Problem& problem,
                                     const std::vector<std::string>& tests, const Submission& submission,
                                     const std::string& entry_point) {
    auto bare = without_tests(problem);
    bare.set_time_limit(limit);
    bare.id += "/margin";
    double slowest_ms = 0;
    for (const auto& test : tests_named(tests, problem)) {
        const auto result = grade_on(runtime, bare, {test}, submission, entry_point);
        if (result.verdict == Verdict::judge_error && !result.is_fault_of_problem) {
            throw std::runtime_error(result.message + "\n" + details_text(result.details));
        }
        // Any other verdict says nothing of how long it would have gone on.
        if (result.verdict != Verdict::accepted && result.verdict != Verdict::wrong_answer &&
            result.verdict != Verdict::runtime_error) {
            return std::nullopt;
        }
        slowest_ms = std::max(slowest_ms, slowest_test_ms(result));
    }
    return slowest_ms;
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
