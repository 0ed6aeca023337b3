#include "judge/grading/harness/output/output_harness.hpp"

#include "judge/compare/prompts.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/program_run.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

// Runtimes end with 1 for an exception that nothing catches. Where a test expects 1, they are told to use this.
constexpr int crash_exit_code = 213;

// Nothing for a program that ended by itself, as the test says.
std::optional<Explanation> explain_wrong_ending(const sandbox::Outcome& outcome, int expected,
                                                const sandbox::Limits& limits, const Language& language) {
    const bool has_exited = outcome.ending == sandbox::Ending::exited;
    if (has_exited && outcome.exit_code == expected) {
        return std::nullopt;
    }
    const bool has_crashed = expected == 1
                                 ? outcome.exit_code == crash_exit_code
                                 : outcome.exit_code == 1 && !exception_line(outcome.errors, language).empty();
    auto explanation = explain_ending(outcome, limits, language);
    if (expected == 0 || !has_exited || explanation.verdict != Verdict::runtime_error) {
        return explanation;
    }
    if (!has_crashed) {
        return explain_exit_code(expected, outcome.exit_code);
    }
    if (exception_line(outcome.errors, language).empty()) {
        explanation.message = "The program raised an exception, and nothing caught it.";
    }
    return explanation;
}

} // namespace

std::unique_ptr<Harness> harness_for(const OutputKind& kind, Runtime& runtime, const Problem& problem) {
    return std::make_unique<OutputHarness>(kind, runtime, problem);
}

BuildSpec OutputHarness::as_solution(BuildSpec plain) const {
    const auto* marking = kind_.ignores_prompts ? plain.sources.language->marking_reads.get() : nullptr;
    return marking != nullptr ? in_variant(runtime(), std::move(plain), *marking) : plain;
}

bool OutputHarness::can_run(const Test& test) const {
    const auto& content = test.as<InputCase>();
    const auto& files = content.output_files;
    return has_reference() || ((content.answer || !files.empty() || content.exit_code != 0) &&
                               std::ranges::all_of(files, [](const auto& file) { return file.answer.has_value(); }));
}

std::string OutputHarness::settings_key() {
    const auto* comparison = std::get_if<Comparison>(&kind_.judged_by);
    auto key = fmt::format("{} {} {}", comparison != nullptr ? fingerprint(*comparison) : "validator",
                           kind_.ignores_prompts, reference_key());
    if (const auto* checkers = kind_.checkers()) {
        for (const auto& checker : *checkers) {
            key += " " + validator_key(checker);
        }
    }
    return key;
}

RunSpec OutputHarness::judged_spec(const Program& program, const InputCase& test, const sandbox::Limits& limits) {
    auto spec = run_spec(program, test, limits);
    if (kind_.ignores_prompts) {
        spec.environment.push_back(fmt::format("JUDGE_READ_MARK={}", read_mark));
        spec.environment.push_back(fmt::format("JUDGE_MOST_MARKS={}", most_read_marks));
        spec.limits.output += most_read_marks * read_mark.size();
    }
    if (test.exit_code == 1) {
        spec.environment.push_back(fmt::format("JUDGE_CRASH_CODE={}", crash_exit_code));
    }
    return spec;
}

Ruling OutputHarness::check_run(const Test& test, const Program& program, const sandbox::Limits& limits,
                                const RunResult& run, const Answer& answer) {
    auto outcome = run.outcome;
    if (kind_.ignores_prompts && without_read_marks(run.output.view()).size() > limits.output) {
        outcome.ending = sandbox::Ending::output_limit;
    }
    if (auto wrong = explain_wrong_ending(outcome, test.as<InputCase>().exit_code, limits, program.language())) {
        return {std::move(*wrong)};
    }
    for (const auto& [name, file] : run.files) {
        switch (file.state) {
        case FileOut::State::missing:
            return {explain_missing_file(name, answer.files.at(name).view())};
        case FileOut::State::not_regular:
            return {explain_irregular_file(name)};
        case FileOut::State::too_large:
            return {explain_huge_file(name, limits.output)};
        case FileOut::State::present:
            break;
        }
    }
    return check_products(test, answer, products_of(run));
}

std::vector<TestResult> OutputHarness::run(const Program& program, const Sources& sources, const Batch& batch) {
    const auto& test = batch.tests().front();
    const auto spec = judged_spec(program, test.as<InputCase>(), submission_limits(runtime(), problem().limits));
    auto limits = spec.limits;
    limits.output = problem().limits.output;
    const auto expected = answer(test.as<InputCase>());
    const auto ran = run_steadily(runtime(), program, spec);
    spec.input.release_pages();
    auto ruling = check_run(test, program, limits, ran, expected);
    auto& explanation = ruling.explanation;
    if (explanation.verdict == Verdict::wrong_answer) {
        check_written_answer(test);
        explanation.details += log_section("Standard error", without_sandbox_paths(ran.outcome.errors));
    }
    if (explanation.verdict != Verdict::accepted) {
        explanation.details = shown_case(test) + explanation.details;
    }
    return {judged(ran.outcome, ruling, sources)};
}

Evidence OutputHarness::rerun(const Program& program, const Test& test, const sandbox::Limits& limits) {
    const auto& content = test.as<InputCase>();
    const auto outcome = run_once(runtime(), program, run_spec(program, content, limits)).outcome;
    return {.log = outcome.errors, .outcome = outcome, .expected_exit_code = content.exit_code};
}

Details OutputHarness::shown_case(const Test& test) {
    return given_sections(test.as<InputCase>());
}

std::optional<std::string> OutputHarness::shown_answer(const Group& group, size_t test) {
    const auto expected = answer(group.tests[test].as<InputCase>());
    const auto& shown = expected.with_prompts ? expected.with_prompts : expected.output;
    return shown ? std::optional(std::string(shown->view())) : std::nullopt;
}

void OutputHarness::add_answer_files(const Test& test, Example& example) {
    const auto expected = answer(test.as<InputCase>());
    for (auto& [name, content] : example.output_files) {
        content = expected.files.at(name).view();
    }
}

// The copy has no reference to tell which parts of an answer are prompts, so it gets the answer without them.
TestCase OutputHarness::written_out(const Group& group, size_t test) {
    const auto& content = group.tests[test].as<InputCase>();
    const auto expected = answer(content);
    auto copy = with_written_input(content);
    if (expected.output) {
        copy.answer = TestData{std::string(expected.output->view())};
    }
    for (auto& file : copy.output_files) {
        file.answer = TestData{std::string(expected.files.at(file.name).view())};
    }
    return copy;
}

} // namespace judge
