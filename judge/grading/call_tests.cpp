#include "judge/grading/call_tests.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/compare/values.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/notes.hpp"
#include "judge/grading/output_tests.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <span>

namespace judge {
namespace {

using sandbox::Ending;

// One process, and the calls that it answered.
struct Batch {
    Execution execution;
    // What stood in place of `ready`, if anything did.
    std::optional<Record> load_failure;
    bool was_loaded = false;
    std::vector<Record> answers;
    std::string_view printed_last;
};

class CallRunner {
public:
    CallRunner(Materials& materials, const Program& program, const CallSetting& setting,
               const std::vector<const Value*>& calls, const std::vector<std::optional<Value>>& expected)
        : materials_(materials), program_(program), setting_(setting), calls_(calls), expected_(expected),
          limits_(submission_limits(materials.runtime(), materials.problem().limits)), results_(calls.size()) {}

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
            record({Verdict::skipped,
                    time_outs_ < most_time_outs ? "Skipped after too many crashes in this group." : after_time_outs},
                   results_[index].test);
        }
        return std::move(results_);
    }

private:
    Batch start_process(std::span<const size_t> indices) {
        const auto marker = random_word();
        const auto& functions = materials_.problem().functions;
        std::vector<const Value*> calls;
        // Records share the stream with what the submission prints, but must not count against its limit.
        auto limits = limits_;
        limits.output += 8 * mebibyte;
        for (const size_t index : indices) {
            calls.push_back(calls_[index]);
            limits.output += 4 * kibibyte + 2 * encode_value(*expected_[index]).size();
        }
        Batch batch{
            execute_steadily(materials_.runtime(), program_.request(limits), driver_input(marker, functions, calls))};
        auto [records, printed_last] =
            read_driver_output(batch.execution.output.view(), marker, functions.size(), calls.size() + 1);
        batch.printed_last = printed_last;
        size_t printed = 0;
        for (auto& record : records) {
            printed += record.printed.size();
            if (printed > limits_.output || record.kind == Record::Kind::memory) {
                batch.execution.outcome.ending = printed > limits_.output ? Ending::output_limit : Ending::memory_limit;
                batch.printed_last = record.printed;
                return batch;
            }
            if (batch.was_loaded) {
                batch.answers.push_back(std::move(record));
            } else if (record.kind == Record::Kind::ready) {
                batch.was_loaded = true;
            } else {
                batch.load_failure = std::move(record);
                return batch;
            }
        }
        if (printed + printed_last.size() > limits_.output) {
            batch.execution.outcome.ending = Ending::output_limit;
        }
        return batch;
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
        const auto batch = start_process(pending);
        const auto& outcome = batch.execution.outcome;
        if (!batch.was_loaded) {
            const bool raised = batch.load_failure && batch.load_failure->kind == Record::Kind::raised;
            auto explanation = raised ? explain_failed_load(*batch.load_failure) : explain_end(outcome);
            if (raised) {
                explanation.notes = crash_notes(batch.load_failure->traceback, file_names_of(setting_.sources));
            }
            for (const size_t index : pending) {
                record(explanation, results_[index].test = measured(outcome));
            }
            return pending.size();
        }
        size_t answered = batch.answers.size();
        if (answered == pending.size() && outcome.ending != Ending::exited && outcome.ending != Ending::signalled) {
            answered = outcome.ending == Ending::memory_limit ? find_greedy_call(pending) : answered - 1;
        }
        for (size_t i = 0; i < answered; ++i) {
            judge_answer(pending[i], batch.answers[i], outcome);
        }
        if (answered == pending.size()) {
            return answered;
        }
        blame(pending[answered], outcome, batch.printed_last);
        return answered + 1;
    }

    void judge_answer(size_t index, const Record& answer, const sandbox::Outcome& outcome) {
        auto& [test, actual] = results_[index];
        test = measured(outcome);
        if (answer.kind != Record::Kind::value ||
            compare_values(*expected_[index], answer.value, materials_.problem().comparison)) {
            record(explain_call(setting_, *calls_[index], *expected_[index], answer), test);
            test.notes = crash_notes(answer.traceback, file_names_of(setting_.sources));
            actual = describe_record(answer);
        }
    }

    [[nodiscard]] Explanation explain_end(const sandbox::Outcome& outcome) const {
        auto explanation = outcome.succeeded() ? Explanation{Verdict::runtime_error,
                                                             "The program ended before the function had returned."}
                                               : explain_ending(outcome, limits_, program_.language());
        if (explanation.verdict == Verdict::runtime_error) {
            explanation.notes = crash_notes(outcome.errors, file_names_of(setting_.sources));
        }
        return explanation;
    }

    void blame(size_t index, const sandbox::Outcome& outcome, std::string_view printed) {
        auto explanation = explain_end(outcome);
        explanation.details =
            call_details(setting_, *calls_[index], *expected_[index], "", printed) + explanation.details;
        time_outs_ += explanation.verdict == Verdict::time_limit ? 1 : 0;
        record(explanation, results_[index].test = measured(outcome));
        results_[index].actual = to_lower(full_name(explanation.verdict));
    }

    Materials& materials_;
    const Program& program_;
    const CallSetting& setting_;
    const std::vector<const Value*>& calls_;
    const std::vector<std::optional<Value>>& expected_;
    sandbox::Limits limits_;
    std::vector<CallResult> results_;
    size_t time_outs_ = 0;
};

} // namespace

std::vector<CallResult> run_calls(Materials& materials, const Program& program, const CallSetting& setting,
                                  const std::vector<const Value*>& calls,
                                  const std::vector<std::optional<Value>>& expected) {
    return CallRunner(materials, program, setting, calls, expected).run();
}

std::vector<TestResult> run_call_group(Materials& materials, const Program& program, const CallSetting& setting,
                                       const Group& group) {
    std::vector<const Value*> calls(group.tests.size());
    std::ranges::transform(group.tests, calls.begin(), [](const Test& test) { return &test.call; });
    std::vector<TestResult> tests;
    tests.reserve(calls.size());
    for (auto& result : run_calls(materials, program, setting, calls, materials.answers(group))) {
        if (result.test.verdict == Verdict::wrong_answer) {
            check_written_answer(materials, group, tests.size());
        }
        tests.push_back(std::move(result.test));
    }
    return tests;
}

void check_written_answer(Materials& materials, const Group& group, size_t index) {
    const auto& problem = materials.problem();
    const auto& test = group.tests.at(index);
    if (!test.returned || !materials.has_reference()) {
        return;
    }
    if (const auto& computed = materials.reference_values(group).at(index);
        compare_values(*test.returned, computed, problem.comparison)) {
        throw ProblemFault(test.where,
                           fmt::format("{} contradicts the answer written for {}",
                                       describe(Role::reference, problem.reference), test.name),
                           text_section("Call", call_text(problem, test.call)) +
                               text_section("Written answer", to_string(*test.returned)) +
                               text_section("The reference returns", to_string(computed)));
    }
}

std::string locale_of_names(const Problem& problem, const Sources& sources) {
    const auto is_used = [&](const std::string& name) {
        return std::ranges::any_of(sources.files,
                                   [&](const SourceFile& file) { return mentions_word(file.content, name); });
    };
    for (const auto& function : problem.functions) {
        for (const auto& [locale, translation] : function.translations) {
            if (!is_used(function.name) && is_used(translation.name)) {
                return locale;
            }
        }
    }
    return "";
}

std::vector<std::string> file_names_of(const Sources* sources) {
    std::vector<std::string> names;
    for (size_t i = 0; sources != nullptr && i < sources->files.size(); ++i) {
        names.push_back(sources->files[i].name);
    }
    return names;
}

} // namespace judge
