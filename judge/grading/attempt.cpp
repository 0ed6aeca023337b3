#include "judge/grading/attempt.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/grading/scoring/summary.hpp"
#include "judge/result/result_json.hpp"
#include "judge/runtime/builder.hpp"

#include <algorithm>

namespace judge {
namespace {

// Thousands of calls pass with the same figures, so a run of equal results is stored once.
Json to_runs(const std::vector<TestResult>& results) {
    const auto passes_alike = [](const TestResult& a, const TestResult& b) {
        return a.verdict == Verdict::accepted && b.verdict == a.verdict && a.wall_ms == b.wall_ms;
    };
    auto runs = Json::array();
    for (size_t start = 0, end = 0; start < results.size(); start = end) {
        for (end = start + 1; end < results.size() && passes_alike(results[start], results[end]);) {
            ++end;
        }
        auto run = to_stored_json(results[start]);
        run.set("count", end - start);
        runs.push(std::move(run));
    }
    return runs;
}

std::vector<TestResult> from_runs(const Json& runs) {
    std::vector<TestResult> results;
    for (const auto& run : runs.items()) {
        results.insert(results.end(), static_cast<size_t>(run["count"].number()), test_result_from_json(run));
    }
    return results;
}

} // namespace

Attempt::Attempt(Harness& harness, BuildSpec spec)
    : harness_(harness), spec_(std::move(spec)),
      known_(harness.runtime(), hash_of("results", build_identity(), harness.problem().id, spec_.key())) {}

void Attempt::require_compiles() {
    const auto& rejection = known_.recall(
        hash_of("compiles", std::to_string(harness_.runtime().options().time_scale), harness_.build_key()), [&] {
            try {
                program();
                return Json();
            } catch (const Rejection& error) {
                return Json::object({{"message", error.what()}, {"details", error.details()}});
            }
        });
    if (!rejection.is_null()) {
        throw Rejection(rejection["message"].text(), rejection["details"].text());
    }
}

const Program& Attempt::program() {
    return program_.get([&] { return harness_.build_solution(spec_); });
}

// A failure may be the cache's or the toolchain's, and must not be stored until those are ruled out.
std::vector<TestResult> Attempt::run(const Batch& batch) {
    const auto& built = program();
    std::vector<TestResult> results;
    try {
        results = harness_.run(built, spec_.sources, batch);
    } catch (const std::runtime_error&) {
        built.require_intact();
        throw;
    }
    if (std::ranges::any_of(results, is_failure, &TestResult::verdict)) {
        built.require_intact();
    }
    if (results.front().verdict == Verdict::runtime_error) {
        require_working(harness_.runtime(), *spec_.toolchain);
    }
    if (memory_check_.applies_to(batch.group)) {
        memory_check_.apply(batch, results);
    }
    limit_details(results);
    return results;
}

std::vector<TestResult> Attempt::results_of(const Batch& batch) {
    const auto& plain_key = harness_.key(batch);
    const auto key = memory_check_.applies_to(batch.group) ? hash_of(plain_key, memory_check_.key()) : plain_key;
    auto results = from_runs(known_.recall(key, [&] { return to_runs(run(batch)); }));
    for (size_t i = 0; i < results.size(); ++i) {
        results[i] = placed(std::move(results[i]), batch.group, batch.tests()[i]);
    }
    return results;
}

} // namespace judge
