#include "judge/base/hash.hpp"
#include "judge/compare/values.hpp"
#include "judge/grading/feedback/counterexample.hpp"
#include "judge/grading/harness/functions/call_runner.hpp"
#include "judge/grading/harness/functions/driver_run.hpp"
#include "judge/grading/harness/functions/function_harness.hpp"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

constexpr size_t most_searched_calls = 5000;
constexpr int most_suspects = 4;

// How hard a value is to take in: its length first, then its magnitude.
double weight(const Value& value) {
    double total = 100.0 * static_cast<double>(value.items.size() + value.text.size());
    if (value.kind == Value::Kind::call) {
        total = 1000;
    } else {
        const double number = static_cast<double>(value.integer) + value.real;
        total += std::log1p(std::abs(number) + (number < 0 ? 0.5 : 0));
    }
    for (const auto& item : value.items) {
        total += weight(item);
    }
    return total;
}

// Looks for the lightest call that fails when it is made alone.
class CallSearch : public CounterexampleSearch {
public:
    explicit CallSearch(FunctionHarness& harness) : harness_(harness), problem_(harness.problem()) {}

    std::string key(const TestResults& results) override {
        Hasher hasher;
        for (size_t g = 0; g <= results.size(); ++g) {
            const auto& group = group_at(g < results.size() ? Json(g) : Json());
            hasher.add(group.visible ? "" : harness_.key(harness_.batch_of(group, 0)));
        }
        return hasher.hex();
    }

    Json search(Attempt& attempt, const TestResults& results, SearchBudget& budget) override {
        for (size_t g = 0; g <= results.size(); ++g) {
            const bool is_small = g == results.size();
            const auto number = is_small ? Json() : Json(g);
            const auto& group = group_at(number);
            std::vector<size_t> indices;
            for (size_t t = 0; t < group.tests.size() && !group.visible; ++t) {
                if (is_small || (group.tests[t].enumerated && results[g][t].verdict != Verdict::accepted)) {
                    indices.push_back(t);
                }
            }
            if (auto found = among(attempt, group, std::move(indices), budget); !found.is_null()) {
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
    // Null stands for the small inputs.
    [[nodiscard]] const Group& group_at(const Json& number) const {
        return number.is_null() ? problem_.small_inputs : problem_.groups.at(static_cast<size_t>(number.number()));
    }

    Json among(Attempt& attempt, const Group& group, std::vector<size_t> indices, SearchBudget& budget) {
        if (indices.empty() || budget.is_spent()) {
            return {};
        }
        std::vector<double> weights(group.tests.size());
        for (const size_t index : indices) {
            weights[index] = weight(group.tests[index].as<CallCase>().call);
        }
        std::ranges::stable_sort(indices, {}, [&](size_t index) { return weights[index]; });
        indices.resize(std::min(indices.size(), most_searched_calls));
        std::span<const size_t> rest = indices;
        for (int tries = 0; tries < most_suspects && !budget.is_spent(); ++tries) {
            rest = rest.subspan(count_passing(attempt.program(), group, rest, budget));
            if (rest.empty()) {
                break;
            }
            if (auto found = confirm(attempt, group.tests[rest.front()], budget); !found.is_null()) {
                found.set("index", rest.front());
                return found;
            }
            rest = rest.subspan(1);
        }
        return {};
    }

    size_t count_passing(const Program& program, const Group& group, std::span<const size_t> indices,
                         SearchBudget& budget) {
        const auto& expected = harness_.reference_values(group);
        std::vector<const Value*> calls(indices.size());
        std::ranges::transform(indices, calls.begin(),
                               [&](size_t index) { return &group.tests[index].as<CallCase>().call; });
        const DriverRun driver(harness_.kind().functions, calls);
        const auto ran = run_once(harness_.runtime(), program, driver.spec(budget.quick()));
        budget.spend(ran.outcome);
        const auto records = driver.answers(ran);
        size_t passing = 0;
        while (passing < std::min(records.size(), indices.size()) && records[passing].kind == Record::Kind::value &&
               !compare_values(expected[indices[passing]], records[passing].value, harness_.kind().comparison)) {
            ++passing;
        }
        return passing;
    }

    Json confirm(Attempt& attempt, const Test& test, SearchBudget& budget) {
        const auto setting = setting_for(harness_.kind(), attempt.spec().sources);
        const auto& call = test.as<CallCase>().call;
        const auto expected = harness_.call_reference({&test, 1}).front();
        const auto [result, actual, exception] =
            run_calls(harness_, attempt.program(), setting, {&call}, {expected}).front();
        budget.spend(result.cpu_ms, result.wall_ms, result.verdict == Verdict::time_limit);
        const auto text = spelt(setting, call_text(setting.kind.functions, call, setting.locale));
        return is_failure(result.verdict) && !actual.empty() && text.size() <= most_shown_bytes
                   ? found_case(text, spelt(setting, to_string(expected)), actual, result, exception)
                   : Json();
    }

    FunctionHarness& harness_;
    const Problem& problem_;
};

} // namespace

std::unique_ptr<CounterexampleSearch> FunctionHarness::counterexample_search() {
    return std::make_unique<CallSearch>(*this);
}

} // namespace judge
