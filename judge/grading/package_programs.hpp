#pragma once

#include "judge/problem/icpc/package.hpp"
#include "judge/runtime/program.hpp"

namespace judge {

// A validator or a grader, which may bring its own `build` and `run` scripts. Throws Rejection.
BuildSpec package_spec(const Runtime& runtime, const icpc::Package& package, const fs::path& path);

bool has_scripts(const Submission& program);

// An author's limits, or those that a package sets for its validators.
sandbox::Limits validator_limits(const Runtime& runtime, const Problem& problem);

// A submission's sources with the package's include/ files for their language. Throws Rejection.
Sources with_included_files(Sources sources, const Problem& problem, const Languages& languages);

// What a program finds in its working folder: the test's files, and the included ones.
std::vector<SourceFile> working_files(const Problem& problem, const Language& language, const Test& test);

// Why a jury's program cannot run on this host, or "" if it can.
std::string obstacle_to_running(const Runtime& runtime, const Submission& program, bool for_package);

// Throws InputError.
Submission read_solution(const icpc::Package& package, const icpc::Solution& solution);

} // namespace judge
