#pragma once

#include "judge/grading/harness/suites/suite_failures.hpp"

#include <span>

namespace judge {

// Gives one result for each test. They share a process, as they do under the framework itself. When one of them ends
// it, the others go on in a new one. `request` says all but which tests to run.
std::vector<TestResult> run_suite_tests(Runtime& runtime, const Program& program, std::span<const Test> tests,
                                        const SuiteRequest& request, const SuiteContext& context);

} // namespace judge
