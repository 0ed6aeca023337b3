#include "judge/grading/harness/input/input_checks.hpp"

#include "judge/base/hash.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

void check_typing(const Test& test, std::string_view text, Inspector& inspector) {
    if (contains(text, "\\n") && !contains(text, "\n")) {
        inspector.warn(
            test.where,
            fmt::format("{} holds a backslash and an n; only between double quotes is that a line feed", test.name));
    }
    if (text.starts_with("“") && text.ends_with("”")) {
        inspector.warn(test.where, fmt::format("the curly quotes in {} are part of its text", test.name));
    }
}

// Gives the hash of an input that was generated, and else "".
std::string check_input(InputHarness& harness, const Test& test, Inspector& inspector) {
    const auto& content = test.as<InputCase>();
    check_typing(test, content.input.text, inspector);
    check_typing(test, content.answer ? content.answer->text : "", inspector);
    const auto input = harness.input(content);
    if (!content.generation) {
        return "";
    }
    const auto& generator = content.generation->program;
    inspector.let_the_clock_tick(generator);
    if (harness.run_generator(*content.generation).view() != input.view()) {
        inspector.error(
            generator.named_at,
            describe(generator) + " is not reproducible: it prints something else for the same seed",
            plain_section(fmt::format("Test: {}\nSeed its random numbers with its first argument.", test.name)));
    }
    return hash_of(input.view());
}

void check_seeds_matter(const std::vector<Batch>& tests, const std::vector<std::string>& hashes, Inspector& inspector) {
    std::map<int, std::vector<size_t>> tests_by_line;
    const auto generator_of = [&](size_t i) -> const AuthorProgram& {
        return tests[i].tests().front().as<InputCase>().generation->program;
    };
    for (size_t i = 0; i < tests.size(); ++i) {
        if (!hashes[i].empty()) {
            tests_by_line[generator_of(i).named_at.line].push_back(i);
        }
    }
    for (const auto& line : tests_by_line) {
        const auto& seeds = line.second;
        if (seeds.size() > 1 && std::ranges::all_of(seeds, [&](size_t i) { return hashes[i] == hashes[seeds[0]]; })) {
            const auto& generator = generator_of(seeds[0]);
            inspector.warn(generator.named_at, describe(generator) + " prints the same input for every seed");
        }
    }
}

} // namespace

std::vector<Batch> single_tests(const Problem& problem) {
    std::vector<Batch> tests;
    for (const auto& group : problem.groups) {
        for (size_t i = 0; i < group.tests.size(); ++i) {
            tests.push_back({group, i});
        }
    }
    return tests;
}

void inspect_inputs(InputHarness& harness, Inspector& inspector) {
    const auto tests = single_tests(harness.problem());
    std::vector<std::string> hashes(tests.size());
    inspector.for_each(tests.size(),
                       [&](size_t i) { hashes[i] = check_input(harness, tests[i].tests().front(), inspector); });
    check_seeds_matter(tests, hashes, inspector);
}

} // namespace judge
