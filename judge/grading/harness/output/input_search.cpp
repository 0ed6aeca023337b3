#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/compare/prompts.hpp"
#include "judge/grading/feedback/counterexample.hpp"
#include "judge/grading/harness/output/output_harness.hpp"

#include <algorithm>

namespace judge {
namespace {

const Generation& generation_of(const Test& test) {
    return test.as<InputCase>().generation.value();
}

// Tries one program on the small inputs.
class InputTrials {
public:
    InputTrials(OutputHarness& harness, const Program& program, SearchBudget& budget)
        : harness_(harness), tests_(harness.problem().small_inputs.tests), program_(program), budget_(budget) {}

    // The author lists the smallest kind of input first, so one kind is done before the next is made.
    Json run() {
        for (size_t start = 0, end = 0; start < tests_.size() && !budget_.is_spent(); start = end) {
            std::vector<std::string> inputs;
            do {
                inputs.emplace_back(harness_.input(tests_[end++].as<InputCase>()).view());
            } while (end < tests_.size() && generation_of(tests_[end]).seed > generation_of(tests_[end - 1]).seed &&
                     inputs.size() < most_search_runs);
            std::ranges::stable_sort(inputs, {}, &std::string::size);
            if (auto found = among(inputs, generation_of(tests_[start]).each_line); !found.is_null()) {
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

    // A small input under the name of the first, for a checker's fault to point at.
    [[nodiscard]] Test test_with(const std::string& input) const {
        return {tests_.front().name, tests_.front().where, InputCase{.input = {input}}};
    }

    Products reference_on(const Test& test) {
        return harness_.products_of(harness_.run_reference(test.as<InputCase>()));
    }

    bool is_wrong(const Test& test, const Products& of_reference, const Products& products) {
        return is_failure(
            harness_.check_products(test, harness_.as_answer(of_reference), products).explanation.verdict);
    }

    bool fails(const std::string& input) {
        const auto test = test_with(input);
        const auto spec = harness_.judged_spec(program_, test.as<InputCase>(), budget_.quick());
        const auto ran = run_once(harness_.runtime(), program_, spec);
        budget_.spend(ran.outcome);
        return !ran.outcome.succeeded() || is_wrong(test, reference_on(test), harness_.products_of(ran));
    }

    Json confirm(const std::string& input) {
        const auto test = test_with(input);
        const auto of_reference = reference_on(test);
        const auto answer = harness_.as_answer(of_reference);
        const auto spec = harness_.judged_spec(program_, test.as<InputCase>(), budget_.full());
        const auto ran = run_steadily(harness_.runtime(), program_, spec);
        budget_.spend(ran.outcome);
        TestResult result;
        record(harness_.check_run(test, program_, budget_.full(), ran, answer).explanation, result);
        if (!is_failure(result.verdict) || is_wrong(test, of_reference, of_reference)) {
            return {};
        }
        const auto printed = harness_.kind().ignores_prompts ? possible_readings(ran.output.view()).front().text()
                                                             : std::string(ran.output.view());
        return found_case(input, answer.output.value().view(),
                          ran.outcome.succeeded() ? printed : to_lower(full_name(result.verdict)), result,
                          result.exception);
    }

    OutputHarness& harness_;
    const std::vector<Test>& tests_;
    const Program& program_;
    SearchBudget& budget_;
};

// Looks for the shortest small input that fails.
class InputSearch : public CounterexampleSearch {
public:
    explicit InputSearch(OutputHarness& harness) : harness_(harness) {}

    std::string key(const TestResults& /*results*/) override {
        const auto& group = harness_.problem().small_inputs;
        Hasher hasher;
        for (size_t i = 0; i < group.tests.size(); ++i) {
            hasher.add(harness_.key({group, i})).add(generation_of(group.tests[i]).each_line ? "lines" : "");
        }
        return hasher.hex();
    }

    Json search(Attempt& attempt, const TestResults& /*results*/, SearchBudget& budget) override {
        return InputTrials(harness_, attempt.program(), budget).run();
    }

    // Only an input that can be shown whole is ever found.
    TestCase test_of(const Json& found) override { return InputCase{.input = {found["input"].text()}}; }

private:
    OutputHarness& harness_;
};

} // namespace

std::unique_ptr<CounterexampleSearch> OutputHarness::counterexample_search() {
    return problem().small_inputs.tests.empty() ? nullptr : std::make_unique<InputSearch>(*this);
}

} // namespace judge
