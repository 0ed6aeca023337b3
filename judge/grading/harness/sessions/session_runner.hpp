#pragma once

#include "judge/grading/harness/sessions/session_harness.hpp"

namespace judge {

struct SessionResult {
    // Has no name or group yet.
    TestResult test;
    // What the statement that failed had to show, and what came of it. The latter is empty if it could not be run.
    std::string expected;
    std::string actual;
    // The type of the exception, if it raised one.
    std::string exception;
};

// Runs the tests in order, in one process for as long as that lives. Each ends at its first difference. The driver
// does not know where that is, so it runs on, but nothing later counts for that test.
std::vector<SessionResult> run_sessions(SessionHarness& harness, const Program& program, const Sources& sources,
                                        std::span<const Test> tests, const ReferenceBehaviours& reference,
                                        const sandbox::Limits& limits);

// The same for a trial, which wants only the last `count` results, and the place of the statement that failed last.
std::pair<std::vector<TestResult>, size_t> try_sessions(SessionHarness& harness, const Program& program,
                                                        const Sources& sources, std::span<const Test> tests,
                                                        size_t count, const ReferenceBehaviours& reference,
                                                        const sandbox::Limits& limits);

// What the last of the tests leaves behind when it is run again.
Evidence session_evidence(SessionHarness& harness, const Program& program, std::span<const Test> tests,
                          const ReferenceBehaviours& reference, const sandbox::Limits& limits);

} // namespace judge
