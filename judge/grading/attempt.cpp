#include "judge/grading/attempt.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/grading/output_tests.hpp"
#include "judge/result/result_json.hpp"
#include "judge/runtime/builder.hpp"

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

Attempt::Attempt(Materials& materials, BuildSpec spec)
    : materials_(materials), spec_(std::move(spec)),
      call_setting_{materials.problem(), locale_of_names(materials.problem(), spec_.sources), &spec_.sources},
      known_(materials.runtime(), hash_of("results", build_identity(), materials.problem().id, spec_.key())) {}

void Attempt::require_compiles() {
    const auto& rejection =
        known_.recall(hash_of("compiles", std::to_string(materials_.runtime().options().time_scale)), [&] {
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
    return program_.get([&] { return build(materials_.runtime(), spec_, materials_.runtime().options().reuse); });
}

void Attempt::rule_out_the_host(const TestResult& result) {
    if (result.verdict == Verdict::runtime_error) {
        require_working(materials_.runtime(), *spec_.toolchain);
    }
}

TestResult Attempt::result_of(const Group& group, const Test& test) {
    const auto& stored = known_.recall(materials_.key(test), [&] {
        const auto result = run_output_test(materials_, program(), test, file_names_of(&spec_.sources));
        rule_out_the_host(result);
        return to_stored_json(result);
    });
    return placed(test_result_from_json(stored), group, test);
}

std::vector<TestResult> Attempt::results_of(const Group& group) {
    auto results = from_runs(known_.recall(materials_.key(group), [&] {
        const auto fresh = run_call_group(materials_, program(), call_setting_, group);
        rule_out_the_host(fresh.front());
        return to_runs(fresh);
    }));
    for (size_t i = 0; i < results.size(); ++i) {
        results[i] = placed(std::move(results[i]), group, group.tests.at(i));
    }
    return results;
}

TestResult placed(TestResult result, const Group& group, const Test& test) {
    result.name = test.name;
    result.group = group.name;
    result.visible = group.visible;
    return result;
}

} // namespace judge
