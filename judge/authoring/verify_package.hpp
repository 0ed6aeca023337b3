#pragma once

#include "judge/authoring/findings.hpp"
#include "judge/authoring/verify.hpp"

namespace judge {

// Holds the judge to the jury's solutions of an ICPC package.
void verify_package(Runtime& runtime, const Problem& problem, const VerifyOptions& options, Findings& findings,
                    Verification& verification);

} // namespace judge
