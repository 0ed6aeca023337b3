#include "judge/grading/harness/input/input_harness.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/explain/notes.hpp"
#include "judge/grading/provided_files.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/runtime/limits.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

template <typename Read>
auto blaming_the_problem(const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw ProblemFault(error.diagnostics().front().where, error.diagnostics().front().cause);
    }
}

Bytes exact_bytes(const Problem& problem, const TestData& data) {
    return data.file.empty() ? Bytes(data.text) : blaming_the_problem([&] { return problem.files->read(data.file); });
}

std::string words_key(const std::vector<std::string>& words) {
    return fmt::format("{} {}", words.size(), join(words, {"\0", 1}));
}

} // namespace

Bytes InputHarness::load(const TestData& data) {
    const auto bytes = exact_bytes(problem(), data);
    auto decoded = data.file.empty() ? std::nullopt : decode_test_data(bytes.view());
    bytes.release_pages();
    return decoded ? Bytes(std::move(*decoded)) : bytes;
}

Bytes InputHarness::input(const InputCase& test) {
    return test.generation ? cached(input_key(test), [&] { return run_generator(*test.generation); })
                           : load(test.input);
}

Bytes InputHarness::run_generator(const Generation& generation) {
    RunSpec spec{author_limits(runtime(), problem().limits), generation.arguments};
    spec.arguments.insert(spec.arguments.begin(), std::to_string(generation.seed));
    const auto occasion = [&] { return plain_section("Arguments: " + join(spec.arguments, " ") + "\n"); };
    return programs().run(generation.program, spec, occasion).output;
}

RunSpec InputHarness::run_spec(const Program& program, const InputCase& test, const sandbox::Limits& limits) {
    RunSpec spec{limits, test.arguments, input(test)};
    spec.limits.errors_are_output = problem().is_from_contest;
    for (const auto& [name, content] : provided_files(problem(), program.language())) {
        spec.files_in.push_back({name, Bytes(content)});
    }
    add_files(test, spec);
    return spec;
}

void InputHarness::add_files(const InputCase& test, RunSpec& spec) {
    for (const auto& [name, data] : test.files) {
        spec.files_in.push_back({name, exact_bytes(problem(), data)});
    }
}

std::string InputHarness::data_key(const TestData& data) {
    return data.file.empty() ? hash_of("text", data.text)
                             : blaming_the_problem([&] { return problem().files->hash(data.file); });
}

std::string InputHarness::input_key(const InputCase& test) {
    const auto& generation = test.generation;
    return generation ? hash_of("input", programs().spec(generation->program).key(), std::to_string(generation->seed),
                                words_key(generation->arguments))
                      : data_key(test.input);
}

std::string InputHarness::validator_key(const AuthorProgram& validator) {
    const auto limits = validator_limits(runtime(), problem());
    return fmt::format("{} {} {}", programs().spec(validator).key(), limits.cpu.count(), limits.memory);
}

std::string InputHarness::tests_key(const Batch& batch) {
    const auto& test = batch.tests().front().as<InputCase>();
    Hasher hasher;
    hasher.add(problem().is_from_contest ? "contest" : "course");
    hasher.add(input_key(test)).add(test.answer ? data_key(*test.answer) : "");
    hasher.add(words_key(test.arguments)).add(words_key(test.checker_arguments));
    for (const auto& [name, data] : test.files) {
        hasher.add(name).add(data_key(data));
    }
    return hasher.hex();
}

std::string InputHarness::shown_input(const Test& test, std::string_view /*locale*/) {
    return std::string(input(test.as<InputCase>()).view());
}

InputCase InputHarness::with_written_input(const InputCase& test) {
    auto copy = test;
    copy.input = {std::string(input(test).view())};
    copy.generation.reset();
    return copy;
}

TestResult judged(const sandbox::Outcome& outcome, const Ruling& ruling, const Sources& sources) {
    auto result = measured(outcome);
    result.score = ruling.score;
    result.score_multiplier = ruling.score_multiplier;
    record(ruling.explanation, result);
    if (result.verdict == Verdict::runtime_error) {
        result.notes = crash_notes(outcome.errors, sources);
    }
    return result;
}

} // namespace judge
