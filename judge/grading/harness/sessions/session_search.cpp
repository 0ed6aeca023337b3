#include "judge/base/hash.hpp"
#include "judge/grading/feedback/counterexample.hpp"
#include "judge/grading/harness/sessions/session_runner.hpp"

#include <algorithm>

namespace judge {
namespace {

// Looks for the shortest enumerated call that fails when it is made alone. A session is never given away.
class SessionSearch : public CounterexampleSearch {
public:
    explicit SessionSearch(SessionHarness& harness) : harness_(harness), problem_(harness.problem()) {}

    std::string key(const TestResults& results) override {
        Hasher hasher;
        for (size_t g = 0; g <= results.size(); ++g) {
            const auto& group = group_at(g < results.size() ? Json(g) : Json());
            for (size_t test = 0; test < group.tests.size() && !group.visible;) {
                const auto batch = harness_.batch_of(group, test);
                hasher.add(harness_.key(batch));
                test += batch.count;
            }
            hasher.add("");
        }
        return hasher.hex();
    }

    Json search(Attempt& attempt, const TestResults& results, SearchBudget& budget) override {
        for (size_t g = 0; g <= results.size(); ++g) {
            const auto number = g < results.size() ? Json(g) : Json();
            const auto& group = group_at(number);
            if (group.visible || group.tests.empty() || budget.is_spent()) {
                continue;
            }
            auto found = among(attempt, group, g < results.size() ? results[g] : try_small_inputs(attempt, budget),
                               g == results.size(), budget);
            if (!found.is_null()) {
                found.set("group", number);
                return found;
            }
        }
        return {};
    }

    TestCase test_of(const Json& found) override {
        return group_at(found["group"]).tests.at(static_cast<size_t>(found["index"].number())).content;
    }

private:
    static constexpr size_t most_confirmations = 4;

    // Null stands for the small inputs.
    [[nodiscard]] const Group& group_at(const Json& number) const {
        return number.is_null() ? problem_.small_inputs : problem_.groups.at(static_cast<size_t>(number.number()));
    }

    std::vector<TestResult> try_small_inputs(Attempt& attempt, SearchBudget& budget) {
        const auto batch = harness_.batch_of(problem_.small_inputs, 0);
        std::vector<TestResult> tests;
        for (auto& result : run_sessions(harness_, attempt.program(), attempt.spec().sources,
                                         batch.tests().first(std::min(batch.count, most_search_runs)),
                                         harness_.reference_behaviours(batch), budget.quick())) {
            tests.push_back(std::move(result.test));
        }
        budget.spend(tests.front().cpu_ms, tests.front().wall_ms, false);
        return tests;
    }

    Json among(Attempt& attempt, const Group& group, const std::vector<TestResult>& results, bool is_small,
               SearchBudget& budget) {
        const auto source_of = [&](size_t index) -> const std::string& {
            return group.tests[index].as<SessionCase>().statements.front().source;
        };
        std::vector<size_t> suspects;
        for (size_t i = 0; i < results.size(); ++i) {
            if ((is_small || group.tests[i].enumerated) && is_failure(results[i].verdict) &&
                source_of(i).size() <= most_shown_bytes) {
                suspects.push_back(i);
            }
        }
        std::ranges::stable_sort(suspects, {}, [&](size_t index) { return source_of(index).size(); });
        for (size_t i = 0; i < std::min(suspects.size(), most_confirmations) && !budget.is_spent(); ++i) {
            const auto alone = std::span(group.tests).subspan(suspects[i], 1);
            const auto [result, expected, actual, exception] =
                run_sessions(harness_, attempt.program(), attempt.spec().sources, alone, harness_.run_reference(alone),
                             budget.full())
                    .front();
            budget.spend(result.cpu_ms, result.wall_ms, result.verdict == Verdict::time_limit);
            if (is_failure(result.verdict) && !actual.empty()) {
                auto found = found_case(source_of(suspects[i]), expected, actual, result, exception);
                found.set("index", suspects[i]);
                return found;
            }
        }
        return {};
    }

    SessionHarness& harness_;
    const Problem& problem_;
};

} // namespace

std::unique_ptr<CounterexampleSearch> SessionHarness::counterexample_search() {
    return std::make_unique<SessionSearch>(*this);
}

} // namespace judge
