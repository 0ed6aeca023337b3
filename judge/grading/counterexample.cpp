#include "judge/grading/counterexample.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/values.hpp"
#include "judge/explain/ending.hpp"
#include "judge/grading/output_tests.hpp"
#include "judge/grading/probe.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace judge {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr size_t most_runs = 200;
constexpr auto most_time = 3s;
constexpr size_t most_calls = 5000;
constexpr size_t most_shown_lines = 30;
constexpr size_t most_shown_bytes = 2000;

// What a search may spend on the submission. It tries cases under a short time limit, since they are small.
class Budget {
public:
    Budget(const Materials& materials, const TestResults& results)
        : full_(submission_limits(materials.runtime(), materials.problem().limits)), quick_(full_),
          left_ms_(static_cast<double>(materials.runtime().scaled(most_time).count())) {
        auto quickest_ms = static_cast<double>(materials.runtime().scaled(200ms).count());
        for (const auto& group : results) {
            for (const auto& test : group) {
                quickest_ms = test.verdict == Verdict::skipped ? quickest_ms : std::min(quickest_ms, test.cpu_ms);
            }
        }
        quick_.cpu =
            std::min(full_.cpu, materials.runtime().scaled(150ms) + 3 * milliseconds(std::lround(quickest_ms)));
        quick_.wall = std::min(full_.wall, 3 * quick_.cpu);
    }

    [[nodiscard]] const sandbox::Limits& full() const { return full_; }
    [[nodiscard]] const sandbox::Limits& quick() const { return quick_; }
    [[nodiscard]] bool is_spent() const { return runs_ >= most_runs || left_ms_ <= 0; }

    // Waiting counts only where it ended the run, so that a busy machine finds the same case as an idle one.
    void spend(double cpu_ms, double wall_ms, bool waited) {
        ++runs_;
        left_ms_ -= waited ? wall_ms : std::max(cpu_ms, wall_ms / sandbox::starvation_factor);
    }
    void spend(const sandbox::Outcome& outcome) {
        spend(outcome.cpu_ms, outcome.wall_ms, outcome.ending == sandbox::Ending::wall_limit);
    }

private:
    sandbox::Limits full_;
    sandbox::Limits quick_;
    size_t runs_ = 0;
    double left_ms_;
};

Json found_json(std::string_view input, std::string_view expected, std::string_view actual, const TestResult& result) {
    const auto shown = [](std::string_view text) {
        return printable(excerpt(text, most_shown_lines, most_shown_bytes));
    };
    return Json::object({{"input", shown(input)},
                         {"expected", shown(expected)},
                         {"actual", shown(actual)},
                         {"verdict", code(result.verdict)},
                         {"message", result.message},
                         {"mistake", result.mistake}});
}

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

class CallSearch {
public:
    CallSearch(Attempt& attempt, Budget& budget)
        : attempt_(attempt), materials_(attempt.materials()), budget_(budget) {}

    // The lightest of these calls that fails when it is made alone.
    Json among(const Group& group, std::vector<size_t> indices) {
        if (indices.empty() || budget_.is_spent()) {
            return {};
        }
        std::vector<double> weights(group.tests.size());
        for (const size_t index : indices) {
            weights[index] = weight(group.tests[index].call);
        }
        std::ranges::stable_sort(indices, {}, [&](size_t index) { return weights[index]; });
        indices.resize(std::min(indices.size(), most_calls));
        std::span<const size_t> rest = indices;
        for (int tries = 0; tries < most_suspects && !budget_.is_spent(); ++tries) {
            rest = rest.subspan(count_passing(group, rest));
            if (rest.empty()) {
                break;
            }
            if (auto found = confirm(group.tests[rest.front()]); !found.is_null()) {
                found.set("index", rest.front());
                return found;
            }
            rest = rest.subspan(1);
        }
        return {};
    }

private:
    static constexpr int most_suspects = 4;

    size_t count_passing(const Group& group, std::span<const size_t> indices) {
        const auto& expected = materials_.reference_values(group);
        std::vector<const Value*> calls(indices.size());
        std::ranges::transform(indices, calls.begin(), [&](size_t index) { return &group.tests[index].call; });
        const auto [outcome, records] = probe_calls(materials_, attempt_.program(), calls, budget_.quick());
        budget_.spend(outcome);
        size_t passing = 0;
        while (passing < std::min(records.size(), indices.size()) && records[passing].kind == Record::Kind::value &&
               !compare_values(expected[indices[passing]], records[passing].value, materials_.problem().comparison)) {
            ++passing;
        }
        return passing;
    }

    Json confirm(const Test& test) {
        const auto& setting = attempt_.call_setting();
        const auto expected = materials_.call_reference({&test}).front();
        const auto [result, actual] =
            run_calls(materials_, attempt_.program(), setting, {&test.call}, {expected}).front();
        budget_.spend(result.cpu_ms, result.wall_ms, result.verdict == Verdict::time_limit);
        const auto call = call_text(setting.problem, test.call, setting.locale);
        return is_failure(result.verdict) && !actual.empty() && call.size() <= most_shown_bytes
                   ? found_json(call, to_string(expected), actual, result)
                   : Json();
    }

    Attempt& attempt_;
    Materials& materials_;
    Budget& budget_;
};

Json search_calls(Attempt& attempt, const TestResults& results, Budget& budget) {
    const auto& problem = attempt.materials().problem();
    CallSearch search(attempt, budget);
    for (size_t g = 0; g <= results.size(); ++g) {
        const bool is_small = g == results.size();
        const auto& group = is_small ? problem.small_inputs : problem.groups[g];
        std::vector<size_t> indices;
        for (size_t t = 0; t < group.tests.size() && !group.visible; ++t) {
            if (is_small || (group.tests[t].enumerated && results[g][t].verdict != Verdict::accepted)) {
                indices.push_back(t);
            }
        }
        if (auto found = search.among(group, std::move(indices)); !found.is_null()) {
            found.set("group", is_small ? Json() : Json(g));
            return found;
        }
    }
    return {};
}

class InputSearch {
public:
    InputSearch(Attempt& attempt, Budget& budget)
        : attempt_(attempt), materials_(attempt.materials()), budget_(budget) {}

    // The author lists the smallest kind of input first, so one kind is done before the next is made.
    Json run() {
        const auto& tests = materials_.problem().small_inputs.tests;
        for (size_t start = 0, end = 0; start < tests.size() && !budget_.is_spent(); start = end) {
            std::vector<std::string> inputs;
            do {
                inputs.emplace_back(materials_.input(tests[end++]).view());
            } while (end < tests.size() && tests[end].generation->seed > tests[end - 1].generation->seed &&
                     inputs.size() < most_runs);
            std::ranges::stable_sort(inputs, {}, &std::string::size);
            if (auto found = among(inputs, tests[start].generation->each_line); !found.is_null()) {
                return found;
            }
        }
        return {};
    }

private:
    using Lines = std::span<const std::string_view>;

    static bool can_be_shown(std::string_view input) {
        return input.size() <= most_shown_bytes && split_lines(input).size() <= most_shown_lines &&
               printable(input) == input;
    }

    static std::string joined(Lines lines) {
        std::string text;
        for (const auto line : lines) {
            text.append(line).append("\n");
        }
        return text;
    }

    Json among(const std::vector<std::string>& inputs, bool each_line) {
        for (size_t i = 0; i < inputs.size() && !budget_.is_spent(); ++i) {
            if ((i > 0 && inputs[i] == inputs[i - 1]) || !(each_line || can_be_shown(inputs[i]))) {
                continue;
            }
            const auto suspect = each_line          ? shrink(inputs[i])
                                 : fails(inputs[i]) ? std::optional(inputs[i])
                                                    : std::nullopt;
            if (auto found = suspect && can_be_shown(*suspect) ? confirm(*suspect) : Json(); !found.is_null()) {
                return found;
            }
        }
        return {};
    }

    // With the shortest lines first, halving finds the shortest one that fails. It may need lines before it.
    std::optional<std::string> shrink(std::string_view input) {
        auto all = split_lines(input);
        std::ranges::stable_sort(all, {}, &std::string_view::size);
        Lines lines = all;
        if (lines.empty() || !fails(joined(lines))) {
            return std::nullopt;
        }
        for (size_t passing = 0; lines.size() - passing > 1 && !budget_.is_spent();) {
            // The first line alone shows most mistakes, so it is tried first.
            const size_t middle = passing == 0 ? 1 : (passing + lines.size()) / 2;
            if (fails(joined(lines.first(middle)))) {
                lines = lines.first(middle);
            } else {
                passing = middle;
            }
        }
        for (size_t count = 1; count < lines.size() && !budget_.is_spent(); count *= 2) {
            if (fails(joined(lines.last(count)))) {
                return joined(lines.last(count));
            }
        }
        return joined(lines);
    }

    Explanation check(const Bytes& input, const Bytes& answer, const Bytes& output) {
        return check_output(materials_, materials_.problem().small_inputs.tests.front(), input, answer, output)
            .explanation;
    }

    bool fails(const std::string& input) {
        const auto [outcome, output] =
            execute(materials_.runtime(), attempt_.program().request(budget_.quick()), input);
        require_not_starved(outcome);
        budget_.spend(outcome);
        return !outcome.succeeded() ||
               is_failure(check(Bytes(input), materials_.run_reference(input).output, output).verdict);
    }

    Json confirm(const std::string& text) {
        const Bytes input(text);
        const auto answer = materials_.run_reference(text).output;
        const auto& program = attempt_.program();
        const auto [outcome, output] = execute_steadily(materials_.runtime(), program.request(budget_.full()), text);
        budget_.spend(outcome);
        TestResult result;
        record(outcome.succeeded() ? check(input, answer, output)
                                   : explain_ending(outcome, budget_.full(), program.language()),
               result);
        if (!is_failure(result.verdict) || is_failure(check(input, answer, answer).verdict)) {
            return {};
        }
        return found_json(text, answer.view(),
                          outcome.succeeded() ? output.view() : to_lower(full_name(result.verdict)), result);
    }

    Attempt& attempt_;
    Materials& materials_;
    Budget& budget_;
};

std::string search_key(Materials& materials, const TestResults& results) {
    const auto& problem = materials.problem();
    Hasher hasher;
    hasher.add("counterexample");
    if (problem.functions.empty()) {
        for (const auto& test : problem.small_inputs.tests) {
            hasher.add(materials.key(test)).add(test.generation->each_line ? "lines" : "");
        }
        return hasher.hex();
    }
    for (size_t g = 0; g < results.size(); ++g) {
        hasher.add(problem.groups[g].visible ? "" : materials.key(problem.groups[g]));
    }
    return hasher.add(materials.key(problem.small_inputs)).hex();
}

} // namespace

std::optional<SmallFailure> find_counterexample(Attempt& attempt, const TestResults& results) {
    auto& materials = attempt.materials();
    const auto& problem = materials.problem();
    const bool has_functions = !problem.functions.empty();
    if (!materials.has_reference() || (!has_functions && problem.small_inputs.tests.empty())) {
        return std::nullopt;
    }
    const auto& found = attempt.known().recall(search_key(materials, results), [&] {
        Budget budget(materials, results);
        return has_functions ? search_calls(attempt, results, budget) : InputSearch(attempt, budget).run();
    });
    if (found.is_null()) {
        return std::nullopt;
    }
    SmallFailure failure{.shown = {found["input"].text(), found["expected"].text(), found["actual"].text()},
                         .verdict = verdict_with_code(found["verdict"].text()).value(),
                         .message = found["message"].text(),
                         .mistake = found["mistake"].text()};
    if (has_functions) {
        const auto number = [&](const char* key) { return static_cast<size_t>(found[key].number()); };
        const auto& group = found["group"].is_null() ? problem.small_inputs : problem.groups.at(number("group"));
        failure.test.call = group.tests.at(number("index")).call;
    } else {
        failure.test.input.text = failure.shown.input;
    }
    return failure;
}

} // namespace judge
