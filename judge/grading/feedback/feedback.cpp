#include "judge/grading/feedback/feedback.hpp"

#include "judge/base/hash.hpp"
#include "judge/explain/explanation.hpp"
#include "judge/grading/feedback/counterexample.hpp"
#include "judge/grading/feedback/post_mortem.hpp"
#include "judge/problem/problem_files.hpp"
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

// Whatever goes wrong here must not touch the grade. It is not stored either, so the next grading tries again.
void quietly(const std::function<void()>& work) {
    try {
        work();
    } catch (const ProblemChanged&) {
        throw;
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch)
    }
}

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
        const auto visible = first([&](const TestResult& test) { return test.visible && fails_alone(test); });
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
        // A mistake that has a name needs no second build to explain it.
        if (failure.result->mistake.empty() || failure.result->verdict != Verdict::wrong_answer) {
            quietly([&] { diagnose(visible, small, problem_.counterexamples ? hidden : Judged()); });
        }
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

    void examine(PostMortem& post_mortem, const Judged& judged) {
        if (!judged || feedback_.diagnosis) {
            return;
        }
        auto& harness = attempt_.harness();
        const auto index = static_cast<size_t>(judged.test - judged.group->tests.data());
        const auto& key = harness.key(harness.batch_of(*judged.group, index));
        feedback_.diagnosis =
            post_mortem.examine(*judged.test, judged.result->verdict, hash_of(key, judged.test->name)).diagnosis;
        if (feedback_.diagnosis) {
            feedback_.diagnosis->test = judged.test->name;
            feedback_.diagnosis->hidden = !judged.result->visible;
        }
    }

    // The cases that a student may see come first, since only those can give the student a line.
    void diagnose(const Judged& visible, const std::optional<SmallFailure>& small, const Judged& hidden) {
        // Whether a line overflows on a hidden test is not for the student to learn.
        const auto passed =
            first([](const TestResult& test) { return test.visible && test.verdict == Verdict::accepted; });
        PostMortem post_mortem(attempt_, passed.test);
        examine(post_mortem, visible);
        if (small && !feedback_.diagnosis) {
            const auto key = hash_of(small->shown.input, code(small->verdict));
            const auto [diagnosis, traceback] = post_mortem.examine(small->test, small->verdict, key);
            feedback_.diagnosis = diagnosis;
            feedback_.remarks = diagnosis ? log_section("Traceback", traceback) : feedback_.remarks;
        }
        // A large test that is too slow would only be slower with the sanitizers.
        if (hidden && hidden.result->verdict != Verdict::time_limit) {
            examine(post_mortem, hidden);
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
    if (result.hidden_message) {
        result.hidden_details = paragraphs({public_text, feedback.remarks});
        result.details = paragraphs({diagnosis ? diagnosis_section(*diagnosis) : Details(), result.details});
    } else {
        // These details are the same in both views.
        result.details = paragraphs({public_text, result.details});
    }
}

} // namespace judge
