#pragma once

#include "judge/explain/wrong_call.hpp"
#include "judge/grading/harness/harness.hpp"

namespace judge {

struct CallResult {
    // Has no name or group yet.
    TestResult test;
    // What came of the call, in a few words.
    std::string actual;
    // The type of the exception, if it raised one.
    std::string exception;
};

// Makes the calls in order, in one process for as long as that lives. A call without an expected value is skipped.
// The setting must have its sources. The limits are the problem's, unless others are given.
std::vector<CallResult> run_calls(const Harness& harness, const Program& program, const CallSetting& setting,
                                  const std::vector<const Value*>& calls,
                                  const std::vector<std::optional<Value>>& expected,
                                  const std::optional<sandbox::Limits>& limits = std::nullopt);

} // namespace judge
