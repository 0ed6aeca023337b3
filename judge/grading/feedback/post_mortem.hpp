#pragma once

#include "judge/explain/diagnosis.hpp"
#include "judge/grading/attempt.hpp"

namespace judge {

struct Examination {
    std::optional<Diagnosis> diagnosis;
    // Empty for a language without tracebacks.
    std::string traceback;
};

// Runs a submission again on cases that it fails, to learn where it goes wrong. It is built with the sanitizers where
// its language has them, and only once a run is needed.
class PostMortem {
public:
    // `passed` is a test that the submission passes, if there is one: what also happens there is not the fault.
    PostMortem(Attempt& attempt, const Test* passed);

    // `key` stands for the case in the result cache.
    Examination examine(const Test& test, Verdict verdict, const std::string& key);

private:
    const Program* sanitized_program();
    Evidence run(const Program& program, const Test& test, Verdict verdict);
    Examination investigate(const Test& test, Verdict verdict);

    Attempt& attempt_;
    const Test* passed_;
    // Its language is null where there is no sanitized build.
    Toolchain sanitizing_;
    Once<std::optional<Program>> sanitized_;
};

} // namespace judge
