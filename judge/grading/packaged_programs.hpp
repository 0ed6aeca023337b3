#pragma once

#include "judge/runtime/program.hpp"

// What is special about the programs that an ICPC package brings.
namespace judge {

// A validator or a grader may come with its own `build` and `run` scripts.
bool has_scripts(const Submission& program);
BuildSpec script_spec(std::vector<SourceFile> files);

// Why a jury's program cannot run on this host, or "" if it can.
std::string obstacle_to_running(const Runtime& runtime, const Submission& program, bool for_contest);

} // namespace judge
