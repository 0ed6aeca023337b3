#pragma once

#include "judge/explain/diagnosis.hpp"
#include "judge/explain/explanation.hpp"
#include "judge/language/driver.hpp"
#include "judge/runtime/run.hpp"

#include <span>

namespace judge {

constexpr size_t most_new_processes = 20;
constexpr auto after_crashes = "Skipped after too many crashes in this group.";

// One process, and the calls that it answered.
struct DriverProcess {
    RunResult execution;
    // What stood in place of `ready`, if anything did.
    std::optional<Record> load_failure;
    bool was_loaded = false;
    // What the driver said of top-level code that it could not run.
    std::string skipped_code;
    std::vector<Record> answers;
    std::string_view printed_last;
};

// Calls that one process of a language's driver is to make.
class DriverRun {
public:
    DriverRun(const std::vector<Function>& functions, const std::vector<const Value*>& calls);
    DriverRun(const std::vector<Function>& functions, const std::vector<const Statement*>& statements);

    [[nodiscard]] RunSpec spec(const sandbox::Limits& limits) const { return {.limits = limits, .input = input_}; }
    // The first record is about loading the submission. The result points into the run's output.
    [[nodiscard]] DriverOutput read(const RunResult& run) const;
    // One record for each call that ended; or, if the submission did not load, the one that says why.
    [[nodiscard]] std::vector<Record> answers(const RunResult& run) const;
    // The run ends where an allocation was refused, or where the submission had printed more than `most_printed`.
    [[nodiscard]] DriverProcess follow(RunResult run, size_t most_printed) const;

private:
    std::string marker_;
    Bytes input_;
    size_t function_count_;
    size_t call_count_;
};

std::vector<const Value*> calls_of(std::span<const Test> tests);

// For a process that ended before a call had its record, and for one that did not get as far as the first call.
Explanation explain_early_end(const sandbox::Outcome& outcome, const sandbox::Limits& limits, const Sources& sources);
Explanation explain_unloaded(const DriverProcess& process, const sandbox::Limits& limits, const Sources& sources);

Evidence evidence_in(const Record& record, const sandbox::Outcome& outcome);

} // namespace judge
