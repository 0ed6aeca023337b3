#include "judge/grading/harness/input/input_harness.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/explain/notes.hpp"
#include "judge/explain/program_run.hpp"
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

Bytes InputHarness::load(const InputCase::File& file) {
    // A file with a zero byte may be UTF-16, or an image that happens to begin like it.
    const auto bytes = exact_bytes(problem(), file.data);
    const auto decoded = file.is_normalised ? load(file.data) : bytes;
    return decoded.view().find('\0') == std::string_view::npos ? decoded : bytes;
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
    for (const auto& file : test.output_files) {
        spec.files_out.push_back(file.name);
        spec.most_file_bytes = problem().limits.output;
        spec.limits.scratch = std::max<uint64_t>(spec.limits.scratch, 2 * spec.most_file_bytes);
    }
    return spec;
}

void InputHarness::add_files(const InputCase& test, RunSpec& spec) {
    for (const auto& file : test.files) {
        spec.files_in.push_back({file.name, load(file)});
    }
}

Details InputHarness::given_sections(const InputCase& test) {
    constexpr size_t most_shown_files = 5;
    const auto given = input(test);
    auto details = arguments_section(test.arguments);
    if (!given.view().empty() || (test.arguments.empty() && test.files.empty())) {
        details += input_section(given.view());
    }
    for (const auto& file : std::span(test.files).first(std::min(test.files.size(), most_shown_files))) {
        details += data_section("Input file " + file.name, load(file).view());
    }
    return details;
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

std::string InputHarness::run_key(const InputCase& test) {
    Hasher hasher;
    hasher.add(input_key(test)).add(words_key(test.arguments)).add(std::to_string(test.exit_code));
    for (const auto& [name, data, is_normalised] : test.files) {
        hasher.add(is_normalised ? "text" : "bytes").add(name).add(data_key(data));
    }
    for (const auto& file : test.output_files) {
        hasher.add("output").add(file.name);
    }
    return hasher.hex();
}

std::string InputHarness::tests_key(const Batch& batch) {
    const auto& test = batch.tests().front().as<InputCase>();
    Hasher hasher;
    hasher.add(problem().is_from_contest ? "contest" : "course");
    hasher.add(run_key(test)).add(test.answer ? data_key(*test.answer) : "").add(words_key(test.checker_arguments));
    for (const auto& file : test.output_files) {
        hasher.add(file.answer ? data_key(*file.answer) : "");
    }
    return hasher.hex();
}

void InputHarness::add_surroundings(const Test& test, Example& example) {
    const auto& content = test.as<InputCase>();
    example.arguments = content.arguments;
    example.exit_code = content.exit_code;
    for (const auto& file : content.files) {
        example.input_files.push_back({file.name, std::string(load(file).view())});
    }
    for (const auto& file : content.output_files) {
        example.output_files.push_back({file.name});
    }
}

std::string InputHarness::shown_input(const Test& test, std::string_view /*locale*/) {
    return std::string(input(test.as<InputCase>()).view());
}

InputCase InputHarness::with_written_input(const InputCase& test) {
    auto copy = test;
    copy.input = {std::string(input(test).view())};
    copy.generation.reset();
    for (auto& file : copy.files) {
        file.data = {std::string(load(file).view())};
    }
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
