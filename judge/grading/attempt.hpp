#pragma once

#include "judge/grading/call_tests.hpp"
#include "judge/grading/result_cache.hpp"

namespace judge {

// One submission on one problem. Results come from the cache where they can, and the program is compiled only when
// one cannot. Any thread may use it. Its methods throw Rejection when the submission does not compile.
class Attempt {
public:
    Attempt(Materials& materials, BuildSpec spec);

    [[nodiscard]] Materials& materials() const { return materials_; }
    [[nodiscard]] const BuildSpec& spec() const { return spec_; }
    [[nodiscard]] const CallSetting& call_setting() const { return call_setting_; }
    ResultCache& known() { return known_; }

    void require_compiles();
    const Program& program();

    // For standard input.
    TestResult result_of(const Group& group, const Test& test);
    // For functions: one result for each test.
    std::vector<TestResult> results_of(const Group& group);

private:
    // A crash may be the runtime's, and must not be stored until that is ruled out.
    void rule_out_the_host(const TestResult& result);

    Materials& materials_;
    BuildSpec spec_;
    CallSetting call_setting_;
    ResultCache known_;
    Once<Program> program_;
};

// Gives a result its place in the problem.
TestResult placed(TestResult result, const Group& group, const Test& test);

} // namespace judge
