#pragma once

#include "judge/grading/harness/harness.hpp"

namespace judge {

// A test that a submission fails, or its counterexample.
struct FailedCase {
    const Test* test = nullptr;
    // Null for the counterexample.
    const Group* group = nullptr;
    Verdict verdict = Verdict::wrong_answer;
    std::string mistake;
    // As it is shown, which may be cut short.
    std::string expected;
    std::string actual;
    std::vector<Note> notes;
    bool is_hidden = false;
    // Stands for it in the result cache.
    std::string key;

    [[nodiscard]] Batch alone() const { return {*group, static_cast<size_t>(test - group->tests.data())}; }
    [[nodiscard]] bool met_a_limit() const {
        return verdict == Verdict::time_limit || verdict == Verdict::output_limit || verdict == Verdict::memory_limit;
    }
};

// The most that a test may give a program and still count as small.
constexpr size_t most_small_bytes = 2000;

} // namespace judge
