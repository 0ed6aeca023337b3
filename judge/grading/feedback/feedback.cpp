#include "judge/grading/feedback/feedback.hpp"

#include "judge/base/hash.hpp"
#include "judge/explain/explanation.hpp"
#include "judge/grading/feedback/counterexample.hpp"
#include "judge/grading/feedback/line_search.hpp"
#include "judge/result/result_json.hpp"

#include <algorithm>

namespace judge {
namespace {

struct Judged {
    const Group* group = nullptr;
    const Test* test = nullptr;
    const TestResult* result = nullptr;

    explicit operator bool() const { return test != nullptr; }
};

class Inquiry {
public:
    Inquiry(Attempt& attempt, const TestResults& results)
        : attempt_(attempt), problem_(attempt.harness().problem()), results_(results) {}

    Feedback run() {
        const auto failure = first([](const TestResult& test) { return is_failure(test.verdict); });
        if (!failure) {
            return {};
        }
        if (failed_memory_check(*failure.result)) {
            trace_memory_fault(failure);
            return std::move(feedback_);
        }
        const auto fails_alone = [](const TestResult& test) {
            return is_failure(test.verdict) && !failed_memory_check(test);
        };
        const auto hidden = first([&](const TestResult& test) { return !test.visible && fails_alone(test); });
        std::optional<SmallFailure> small;
        if (hidden && problem_.counterexamples) {
            quietly([&] { small = find_counterexample(attempt_, results_); });
        }
        if (small) {
            feedback_.counterexample = small->shown;
            feedback_.remarks = small->mistake.empty() || small->mistake == failure.result->mistake
                                    ? Details()
                                    : text_section("On the case that goes wrong", small->message);
        }
        auto [diagnosis, traceback] = find_the_line(attempt_, results_, small);
        feedback_.diagnosis = std::move(diagnosis);
        feedback_.remarks = traceback.empty() ? feedback_.remarks : log_section("Traceback", traceback);
        return std::move(feedback_);
    }

private:
    Judged first(const std::function<bool(const TestResult&)>& holds) const {
        for (size_t g = 0; g < results_.size(); ++g) {
            if (const auto found = std::ranges::find_if(results_[g], holds); found != results_[g].end()) {
                const auto& group = problem_.groups[g];
                return {&group, &group.tests[static_cast<size_t>(found - results_[g].begin())], &*found};
            }
        }
        return {};
    }

    // The line that a hidden test leads to is not for the student, so the fault is looked for in the examples too.
    void trace_memory_fault(const Judged& failure) {
        const auto visible = first([](const TestResult& test) { return test.visible && failed_memory_check(test); });
        const auto& shown = *(visible ? visible : failure).result;
        feedback_.diagnosis = memory_diagnosis(shown, attempt_.spec().sources);
        if (!feedback_.diagnosis) {
            return;
        }
        feedback_.diagnosis->test = shown.name;
        feedback_.diagnosis->hidden = !shown.visible;
        if (!shown.visible && !problem_.examples().empty()) {
            quietly([&] { check_memory_on_examples(); });
        }
    }

    void check_memory_on_examples() {
        constexpr size_t most_batches = 3;
        auto& harness = attempt_.harness();
        const auto& group = problem_.groups.front();
        for (size_t test = 0, tried = 0; test < group.tests.size() && tried < most_batches; ++tried) {
            const auto batch = harness.batch_of(group, test);
            test += batch.count;
            const auto& stored = attempt_.known().recall(hash_of("memory", harness.key(batch)), [&] {
                TestResult result;
                record(attempt_.memory_check().examine(batch), result);
                const auto diagnosis = memory_diagnosis(result, attempt_.spec().sources);
                return diagnosis && diagnosis->line > 0 ? to_json(*diagnosis) : Json();
            });
            if (!stored.is_null() && stored["kind"].text() == feedback_.diagnosis->kind) {
                feedback_.diagnosis = diagnosis_from_json(stored);
                feedback_.diagnosis->test = batch.count == 1 ? batch.tests().front().name : group.name;
                return;
            }
        }
    }

    Attempt& attempt_;
    const Problem& problem_;
    const TestResults& results_;
    Feedback feedback_;
};

} // namespace

Feedback gather_feedback(Attempt& attempt, const TestResults& results) {
    return Inquiry(attempt, results).run();
}

void add_feedback(const Feedback& feedback, Result& result) {
    const auto& diagnosis = feedback.diagnosis;
    result.counterexample = feedback.counterexample;
    result.diagnosis = diagnosis;
    const auto public_text = diagnosis ? diagnosis_section(for_student(*diagnosis)) : Details();
    const auto change =
        diagnosis && !diagnosis->change.empty()
            ? block_section(Section::Kind::jury, "The change, which students do not see", diagnosis->change)
            : Details();
    if (result.hidden_message) {
        result.hidden_details = paragraphs({public_text, feedback.remarks});
        result.details = paragraphs({diagnosis ? diagnosis_section(*diagnosis) + change : Details(), result.details});
    } else {
        // These details are the same in both views, but for the change.
        result.details = paragraphs({public_text + change, result.details});
    }
}

} // namespace judge
