#pragma once

#include "judge/grading/harness/harness.hpp"
#include "judge/grading/memory_check.hpp"
#include "judge/grading/result_cache.hpp"

namespace judge {

// One submission on one problem. Results come from the cache where they can, and the program is compiled only when
// one cannot. Any thread may use it. Its methods throw Rejection when the submission does not compile.
class Attempt {
public:
    Attempt(Harness& harness, BuildSpec spec);

    [[nodiscard]] Harness& harness() const { return harness_; }
    [[nodiscard]] const BuildSpec& spec() const { return spec_; }
    ResultCache& known() { return known_; }
    MemoryCheck& memory_check() { return memory_check_; }

    void require_compiles();
    const Program& program();

    // One for each test.
    std::vector<TestResult> results_of(const Batch& batch);

private:
    std::vector<TestResult> run(const Batch& batch);

    Harness& harness_;
    BuildSpec spec_;
    ResultCache known_;
    Once<Program> program_;
    MemoryCheck memory_check_{harness_, spec_};
};

} // namespace judge
