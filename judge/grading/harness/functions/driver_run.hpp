#pragma once

#include "judge/language/driver.hpp"
#include "judge/runtime/run.hpp"

#include <span>

namespace judge {

// Calls that one process of a language's driver is to make.
class DriverRun {
public:
    DriverRun(const std::vector<Function>& functions, const std::vector<const Value*>& calls);

    [[nodiscard]] RunSpec spec(const sandbox::Limits& limits) const { return {.limits = limits, .input = input_}; }
    // The first record is about loading the submission. The result points into the run's output.
    [[nodiscard]] DriverOutput read(const RunResult& run) const;
    // One record for each call that ended; or, if the submission did not load, the one that says why.
    [[nodiscard]] std::vector<Record> answers(const RunResult& run) const;

private:
    std::string marker_;
    Bytes input_;
    size_t function_count_;
    size_t call_count_;
};

std::vector<const Value*> calls_of(std::span<const Test> tests);

} // namespace judge
