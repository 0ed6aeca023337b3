#pragma once

#include "judge/problem/problem.hpp"

namespace judge::icpc {

// Throws InputError with every fault that it finds, and for the kinds of problem that this judge does not run.
Problem load_package(const fs::path& folder, const std::string& id, std::shared_ptr<ProblemFiles> files);

} // namespace judge::icpc
