#pragma once

#include "judge/grading/harness/harness.hpp"

namespace judge {

// What `verify` offers a harness that checks its problem. Any thread may use it.
class Inspector {
public:
    virtual ~Inspector() = default;

    virtual void error(Location where, std::string_view sentence, const Details& details) = 0;
    virtual void warn(Location where, std::string sentence) = 0;

    // Notes what the author got wrong instead of throwing it. False after such a fault.
    virtual bool attempt(const std::function<void()>& step) = 0;
    // Attempts a step for each of 0 to count - 1, several at once.
    virtual void for_each(size_t count, const std::function<void(size_t)>& step) = 0;

    // To be called before a program's second run: srand(time(0)) would pass when both fall in one second.
    virtual void let_the_clock_tick(const AuthorProgram& program) = 0;
    // The reference gave another answer to this test the second time.
    virtual void report_wavering(const Test& test, const Details& details) = 0;

    // Judges the reference as a submission.
    virtual std::vector<TestResult> judge_reference(const Batch& batch) = 0;
    // A result of the reference: a failure is an error, and its figures are held against the limits.
    virtual void note_reference(const TestResult& result) = 0;
};

} // namespace judge
