#pragma once

#include "judge/explain/wrong_call.hpp"
#include "judge/grading/materials.hpp"

// Tests of a problem that asks for functions.
namespace judge {

constexpr size_t most_time_outs = 3;
constexpr auto after_time_outs = "Skipped after three time-outs in this group.";
constexpr size_t most_new_processes = 20;

struct CallResult {
    // Has no name or group yet.
    TestResult test;
    // What came of the call, in a few words.
    std::string actual;
};

// Makes the calls in order, in one process for as long as that lives. A call without an expected value is skipped.
std::vector<CallResult> run_calls(Materials& materials, const Program& program, const CallSetting& setting,
                                  const std::vector<const Value*>& calls,
                                  const std::vector<std::optional<Value>>& expected);

// One result for each test of the group.
std::vector<TestResult> run_call_group(Materials& materials, const Program& program, const CallSetting& setting,
                                       const Group& group);

// Throws ProblemFault if the reference contradicts the answer written for the group's test at `index`.
void check_written_answer(Materials& materials, const Group& group, size_t index);

// The language in which the sources name the problem's functions, or "".
std::string locale_of_names(const Problem& problem, const Sources& sources);

// None for null.
std::vector<std::string> file_names_of(const Sources* sources);

} // namespace judge
