#pragma once

#include "judge/language/framework.hpp"
#include "judge/runtime/runtime.hpp"

namespace judge {

// Builds and runs the framework's sample, once for each runtime. Throws if the host lacks it, or it does not work.
void require_working_framework(Runtime& runtime, const Framework& framework);

struct FrameworkFinding {
    const Framework* framework = nullptr;
    // ok, missing, broken or untested.
    std::string status;
    std::string version;
    std::string message;
};

// For `doctor`: whether each is installed and, if programs `can_run`, whether it loads in a sandbox.
std::vector<FrameworkFinding> check_frameworks(Runtime& runtime, bool can_run, size_t jobs);

} // namespace judge
