#include "judge/grading/feedback/counterexample.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/result/result_json.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <cmath>

namespace judge {

SearchBudget::SearchBudget(const Harness& harness, const TestResults& results)
    : full_(submission_limits(harness.runtime(), harness.problem().limits)), quick_(full_),
      left_ms_(static_cast<double>(harness.runtime().scaled(std::chrono::seconds(3)).count())) {
    using std::chrono::milliseconds;
    const auto& runtime = harness.runtime();
    auto quickest_ms = static_cast<double>(runtime.scaled(milliseconds(200)).count());
    for (const auto& group : results) {
        for (const auto& test : group) {
            quickest_ms = test.verdict == Verdict::skipped ? quickest_ms : std::min(quickest_ms, test.cpu_ms);
        }
    }
    quick_.cpu = std::min(full_.cpu, runtime.scaled(milliseconds(150)) + 3 * milliseconds(std::lround(quickest_ms)));
    quick_.wall = std::min(full_.wall, 3 * quick_.cpu);
}

void SearchBudget::spend(double cpu_ms, double wall_ms, bool waited) {
    ++runs_;
    left_ms_ -= waited ? wall_ms : std::max(cpu_ms, wall_ms / sandbox::starvation_factor);
}

void SearchBudget::spend(const sandbox::Outcome& outcome) {
    spend(outcome.cpu_ms, outcome.wall_ms, outcome.ending == sandbox::Ending::wall_limit);
}

Json found_case(std::string_view input, std::string_view expected, std::string_view actual, const TestResult& result,
                std::string_view exception) {
    const auto shown = [](std::string_view text) {
        return printable(excerpt(text, most_shown_lines, most_shown_bytes));
    };
    return Json::object({{"input", shown(input)},
                         {"expected", shown(expected)},
                         {"actual", shown(actual)},
                         {"exception", printable_line(first_bytes(exception, 160))},
                         {"verdict", code(result.verdict)},
                         {"message", result.message},
                         {"mistake", result.mistake}});
}

std::optional<SmallFailure> find_counterexample(Attempt& attempt, const TestResults& results) {
    auto& harness = attempt.harness();
    const auto search = harness.has_reference() ? harness.counterexample_search() : nullptr;
    if (!search) {
        return std::nullopt;
    }
    const auto& found = attempt.known().recall(hash_of("counterexample", search->key(results)), [&] {
        SearchBudget budget(harness, results);
        return search->search(attempt, results, budget);
    });
    if (found.is_null()) {
        return std::nullopt;
    }
    return SmallFailure{.shown = counterexample_from_json(found),
                        .test = {.content = search->test_of(found)},
                        .verdict = verdict_with_code(found["verdict"].text()).value(),
                        .message = found["message"].text(),
                        .mistake = found["mistake"].text()};
}

} // namespace judge
