#pragma once

#include "judge/language/framework.hpp"
#include "judge/runtime/program.hpp"

namespace judge {

// Builds one solution together with suites. The solution is compiled by itself first, so that it cannot take in a file
// of theirs. All of it throws Rejection with the compiler's own words.
class SuiteBuild {
public:
    // `solution` is as in_framework gives it. The arguments must outlive it.
    SuiteBuild(Runtime& runtime, const Framework& framework, const BuildSpec& solution,
               const std::vector<SourceFile>& libraries, bool reuse);

    // The program runs this suite's tests, and finds its files in its folder.
    [[nodiscard]] Program with(const std::vector<SourceFile>& suite) const;
    // The program of `visible`, with that of `whole` as its companion, where the framework can make both in one step.
    // Nothing if it cannot, or if either does not compile.
    [[nodiscard]] std::optional<Program> with_both(const std::vector<SourceFile>& visible,
                                                   const std::vector<SourceFile>& whole) const;
    // Looks for those of the solution's own mistakes that otherwise show only together with a suite.
    void check_alone() const;

private:
    [[nodiscard]] Program run_step(const Language::Recipe& step, Sources sources, bool reuse) const;
    [[nodiscard]] Sources for_compiling_together(const std::vector<SourceFile>& suite) const;
    [[nodiscard]] Sources for_linking(const std::vector<SourceFile>& suite) const;

    Runtime& runtime_;
    const Framework& framework_;
    const BuildSpec& solution_;
    const std::vector<SourceFile>& libraries_;
    bool reuse_;
    Program alone_;
};

BuildSpec in_framework(Runtime& runtime, BuildSpec plain, const Framework& framework);

} // namespace judge
