#pragma once

#include "judge/runtime/program.hpp"

namespace judge {

// What builds a program by its Makefile, and leaves it where the recipe runs it from.
struct MakeRun {
    sandbox::Request request;
    // The sources, and scripts that stand for the compiler, through which every flag reaches it.
    std::vector<SourceFile> files;
};

// For a spec whose recipe has `make`. Throws if this host has no make.
MakeRun plan_make(const BuildSpec& spec, const sandbox::Limits& limits);

} // namespace judge
