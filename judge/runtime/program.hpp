#pragma once

#include "judge/language/sources.hpp"
#include "judge/problem/problem.hpp"
#include "judge/runtime/runtime.hpp"

namespace judge {

// All that decides what a program becomes.
struct BuildSpec {
    Sources sources;
    const Toolchain* toolchain = nullptr;
    // None for a program with a main of its own.
    std::vector<Function> functions;
    // The problem's own flags, and the program that the sources' Makefile is to build.
    Command flags;
    std::string make;
    // Set for one step of a framework's build.
    const Language::Recipe* step = nullptr;

    [[nodiscard]] const Language::Recipe& recipe() const;
    [[nodiscard]] std::string key() const;
};

// The same program, to be built as one of its language's variants says.
BuildSpec in_variant(Runtime& runtime, BuildSpec spec, const Language& variant);

// Compiled, and ready to run any number of times, from any thread.
struct Program {
    const Toolchain* toolchain = nullptr;
    const Language::Recipe* recipe = nullptr;
    std::vector<std::string> sources;
    std::string entry;
    CachedFolder folder;
    CachedFolder support;
    std::vector<DataFile> data;
    // A Makefile may have left any file in the program's place.
    bool is_made = false;
    // The same solution with all of a suite, where this one has only its visible tests.
    std::shared_ptr<const Program> with_hidden_tests;

    [[nodiscard]] const Language& language() const { return *toolchain->language; }
    [[nodiscard]] bool is_intact() const { return folder.is_intact() && support.is_intact(); }
    // A failure is the program's own only if this returns. It throws CacheDamaged.
    void require_intact() const;
    [[nodiscard]] sandbox::Request request(const sandbox::Limits& limits,
                                           const std::vector<std::string>& arguments = {}) const;
};

// A request for one of a language's commands, with the placeholders that all of them have.
sandbox::Request make_request(const Toolchain& toolchain, const Command& command, const sandbox::Limits& limits,
                              Placeholders placeholders);

// A recipe's command for a resident, as a request takes it. Empty if that is.
Command resident_command(const Toolchain& toolchain, const Command& resident, const sandbox::Limits& limits);

// File names as arguments that no tool takes for an option.
std::vector<std::string> as_arguments(std::vector<std::string> names);

} // namespace judge
