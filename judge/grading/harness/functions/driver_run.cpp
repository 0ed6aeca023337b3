#include "judge/grading/harness/functions/driver_run.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/notes.hpp"
#include "judge/explain/wrong_call.hpp"

#include <algorithm>

namespace judge {

DriverRun::DriverRun(const std::vector<Function>& functions, const std::vector<const Value*>& calls)
    : marker_(random_word()), input_(driver_input(marker_, functions, calls)), function_count_(functions.size()),
      call_count_(calls.size()) {}

DriverRun::DriverRun(const std::vector<Function>& functions, const std::vector<const Statement*>& statements)
    : marker_(random_word()), input_(session_input(marker_, functions, statements)), function_count_(functions.size()),
      call_count_(statements.size()) {}

DriverOutput DriverRun::read(const RunResult& run) const {
    return read_driver_output(run.output.view(), marker_, function_count_, call_count_ + 1);
}

std::vector<Record> DriverRun::answers(const RunResult& run) const {
    auto records = read(run).records;
    if (!records.empty() && records.front().kind == Record::Kind::ready) {
        records.erase(records.begin());
    }
    return records;
}

DriverProcess DriverRun::follow(RunResult run, size_t most_printed) const {
    using sandbox::Ending;
    DriverProcess process{std::move(run)};
    auto [records, printed_last] = read(process.execution);
    process.printed_last = printed_last;
    size_t printed = 0;
    for (auto& record : records) {
        printed += record.printed.size();
        if (printed > most_printed || record.kind == Record::Kind::memory) {
            process.execution.outcome.ending = printed > most_printed ? Ending::output_limit : Ending::memory_limit;
            process.printed_last = record.printed;
            return process;
        }
        if (process.was_loaded) {
            process.answers.push_back(std::move(record));
        } else if (record.kind == Record::Kind::ready) {
            process.was_loaded = true;
            process.skipped_code = record.text;
        } else {
            process.load_failure = std::move(record);
            return process;
        }
    }
    if (printed + printed_last.size() > most_printed) {
        process.execution.outcome.ending = Ending::output_limit;
    }
    return process;
}

Explanation explain_early_end(const sandbox::Outcome& outcome, const sandbox::Limits& limits, const Sources& sources) {
    auto explanation = outcome.succeeded()
                           ? Explanation{Verdict::runtime_error, "The program ended before the function had returned."}
                           : explain_ending(outcome, limits, *sources.language);
    if (explanation.verdict == Verdict::runtime_error) {
        explanation.notes = crash_notes(outcome.errors, sources);
    }
    return explanation;
}

Explanation explain_unloaded(const DriverProcess& process, const sandbox::Limits& limits, const Sources& sources) {
    if (!process.load_failure || process.load_failure->kind != Record::Kind::raised) {
        return explain_early_end(process.execution.outcome, limits, sources);
    }
    auto explanation = explain_failed_load(*process.load_failure);
    explanation.notes = crash_notes(process.load_failure->traceback, sources);
    return explanation;
}

Evidence evidence_in(const Record& record, const sandbox::Outcome& outcome) {
    if (record.kind != Record::Kind::raised) {
        return {outcome.errors};
    }
    return {record.traceback.empty() ? outcome.errors : std::string(last_bytes(record.traceback, 32 * kibibyte)),
            record.text + (record.message.empty() ? "" : ": " + record.message)};
}

std::vector<const Value*> calls_of(std::span<const Test> tests) {
    std::vector<const Value*> calls(tests.size());
    std::ranges::transform(tests, calls.begin(), [](const Test& test) { return &test.as<CallCase>().call; });
    return calls;
}

} // namespace judge
