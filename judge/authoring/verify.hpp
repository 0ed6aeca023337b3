#pragma once

#include "judge/authoring/verification.hpp"
#include "judge/problem/course.hpp"
#include "judge/runtime/runtime.hpp"

namespace judge {

struct VerifyOptions {
    size_t jobs = 1;
    // Whether an ICPC package's input validators run on its tests.
    bool validate_inputs = false;
    // Whether small changes to the reference are tried against the tests.
    bool mutants = false;
};

// Every fault of the author's is in the result. Throws for a failure of the host.
Verification verify_problem(Runtime& runtime, const ProblemEntry& entry, const VerifyOptions& options);

} // namespace judge
