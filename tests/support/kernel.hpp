#pragma once

#include "tests/support/judge_command.hpp"

// What the kernel offers, asked without any of the judge's code. A test may skip a kind of sandbox only on these
// answers: that the judge's own sandbox fails to start is a failure. kernel.py asks the same for tests in Python.
namespace test {

// To a process that is launched in this way.
bool kernel_offers_namespaces(const Launch& launch = {});
bool kernel_offers_landlock();

} // namespace test
