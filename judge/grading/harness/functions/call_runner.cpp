#include "judge/grading/harness/functions/call_runner.hpp"

#include "judge/base/text.hpp"
#include "judge/compare/values.hpp"
#include "judge/explain/notes.hpp"
#include "judge/grading/harness/functions/driver_run.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <span>

namespace judge {
namespace {

using sandbox::Ending;

class CallRunner {
public:
    CallRunner(const Harness& harness, const Program& program, const CallSetting& setting,
               const std::vector<const Value*>& calls, const std::vector<std::optional<Value>>& expected,
               const sandbox::Limits& limits)
        : harness_(harness), program_(program), setting_(setting), calls_(calls), expected_(expected), limits_(limits),
          results_(calls.size()) {}

    std::vector<CallResult> run() {
        std::vector<size_t> runnable;
        for (size_t i = 0; i < calls_.size(); ++i) {
            if (expected_[i]) {
                runnable.push_back(i);
            }
        }
        std::span<const size_t> pending = runnable;
        for (size_t started = 0; !pending.empty() && started <= most_new_processes && time_outs_ < most_time_outs;
             ++started) {
            pending = pending.subspan(settle(pending));
        }
        for (const size_t index : pending) {
            record({Verdict::skipped, time_outs_ < most_time_outs ? after_crashes : after_time_outs},
                   results_[index].test);
        }
        return std::move(results_);
    }

private:
    DriverProcess start_process(std::span<const size_t> indices) {
        std::vector<const Value*> calls;
        // Records share the stream with what the submission prints, but must not count against its limit.
        auto limits = limits_;
        limits.output += 8 * mebibyte;
        for (const size_t index : indices) {
            calls.push_back(calls_[index]);
            limits.output += 4 * kibibyte + 2 * encode_value(*expected_[index]).size();
        }
        const DriverRun driver(setting_.kind.functions, calls);
        auto process = driver.follow(run_steadily(harness_.runtime(), program_, driver.spec(limits)), limits_.output);
        skipped_code_ = process.skipped_code;
        return process;
    }

    // A peak of memory shows only after the call that made it, so that call is the first one that cannot be left out.
    size_t find_greedy_call(std::span<const size_t> indices) {
        size_t fitting = 0;
        for (size_t failing = indices.size(); failing - fitting > 1;) {
            const size_t middle = (fitting + failing) / 2;
            (start_process(indices.first(middle)).execution.outcome.ending == Ending::memory_limit ? failing
                                                                                                   : fitting) = middle;
        }
        return fitting;
    }

    // Runs one process, and gives the number of calls that now have their result.
    size_t settle(std::span<const size_t> pending) {
        const auto process = start_process(pending);
        const auto& outcome = process.execution.outcome;
        if (!process.was_loaded) {
            const auto explanation = explain_unloaded(process, limits_, *setting_.sources);
            for (const size_t index : pending) {
                record(explanation, results_[index].test = measured(outcome));
            }
            return pending.size();
        }
        size_t answered = process.answers.size();
        if (answered == pending.size() && outcome.ending != Ending::exited && outcome.ending != Ending::signalled) {
            answered = outcome.ending == Ending::memory_limit ? find_greedy_call(pending) : answered - 1;
        }
        for (size_t i = 0; i < answered; ++i) {
            judge_answer(pending[i], process.answers[i], outcome);
        }
        if (answered == pending.size()) {
            return answered;
        }
        blame(pending[answered], outcome, process.printed_last);
        return answered + 1;
    }

    void judge_answer(size_t index, const Record& answer, const sandbox::Outcome& outcome) {
        auto& [test, actual, exception] = results_[index];
        test = measured(outcome);
        if (answer.kind != Record::Kind::value ||
            compare_values(*expected_[index], answer.value, setting_.kind.comparison)) {
            record(with_skipped_code(explain_call(setting_, *calls_[index], *expected_[index], answer), skipped_code_),
                   test);
            test.notes = test.notes.empty() ? crash_notes(answer.traceback, *setting_.sources) : test.notes;
            actual = describe_record(answer);
            exception = answer.kind == Record::Kind::raised ? answer.text : "";
        }
    }

    void blame(size_t index, const sandbox::Outcome& outcome, std::string_view printed) {
        auto explanation = explain_early_end(outcome, limits_, *setting_.sources);
        explanation.details =
            call_details(setting_, *calls_[index], *expected_[index], "", printed) + explanation.details;
        time_outs_ += explanation.verdict == Verdict::time_limit ? 1 : 0;
        record(explanation, results_[index].test = measured(outcome));
        results_[index].actual = to_lower(full_name(explanation.verdict));
    }

    const Harness& harness_;
    const Program& program_;
    const CallSetting& setting_;
    const std::vector<const Value*>& calls_;
    const std::vector<std::optional<Value>>& expected_;
    sandbox::Limits limits_;
    std::vector<CallResult> results_;
    size_t time_outs_ = 0;
    std::string skipped_code_;
};

} // namespace

std::vector<CallResult> run_calls(const Harness& harness, const Program& program, const CallSetting& setting,
                                  const std::vector<const Value*>& calls,
                                  const std::vector<std::optional<Value>>& expected,
                                  const std::optional<sandbox::Limits>& limits) {
    const auto own = submission_limits(harness.runtime(), harness.problem().limits);
    return CallRunner(harness, program, setting, calls, expected, limits.value_or(own)).run();
}

} // namespace judge
