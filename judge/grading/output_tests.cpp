#include "judge/grading/output_tests.hpp"

#include "judge/compare/default_validator.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/notes.hpp"
#include "judge/explain/wrong_output.hpp"
#include "judge/grading/interaction.hpp"
#include "judge/grading/package_programs.hpp"

#include <fmt/core.h>

namespace judge {
namespace {

Trial run_on_input(Materials& materials, const Program& program, const Test& test) {
    const auto limits = submission_limits(materials.runtime(), materials.problem().limits);
    const auto input = materials.input(test);
    const auto answer = materials.answer(test);
    auto [outcome, output] =
        execute_steadily(materials.runtime(), program.request(limits, test.arguments), input.view(),
                         working_files(materials.problem(), program.language(), test));
    input.release_pages();
    auto ruling = outcome.succeeded() ? check_output(materials, test, input, answer, output)
                                      : Ruling{explain_ending(outcome, limits, program.language())};
    auto& explanation = ruling.explanation;
    if (explanation.verdict == Verdict::wrong_answer) {
        check_written_answer(materials, test);
        explanation.details += log_section("Standard error", without_sandbox_paths(outcome.errors));
    }
    if (explanation.verdict != Verdict::accepted) {
        explanation.details = input_section(input.view()) + explanation.details;
    }
    return {std::move(outcome), std::move(ruling)};
}

} // namespace

Ruling check_output(Materials& materials, const Test& test, const Bytes& input, const Bytes& answer,
                    const Bytes& output) {
    const auto& problem = materials.problem();
    if (problem.package && !problem.checker) {
        const auto flags = icpc::parse_validator_flags(test.checker_arguments);
        const auto difference = default_validator_difference(answer.view(), output.view(), flags);
        const Comparison for_hints{flags.space_change_sensitive ? Comparison::Mode::exact : Comparison::Mode::tokens};
        return difference ? Ruling{explain_wrong_output(answer, output, *difference, for_hints)} : Ruling{};
    }
    if (!problem.checker) {
        const auto difference = compare_output(answer, output, problem.comparison);
        return difference ? Ruling{explain_wrong_output(answer, output, *difference, problem.comparison)} : Ruling{};
    }
    Ruling ruling;
    const size_t checkers = problem.package ? problem.package->output_validators.size() : 1;
    for (size_t number = 0; number < checkers && ruling.explanation.verdict == Verdict::accepted; ++number) {
        Validator checker(materials, Role::checker, test, input, answer, number);
        const auto earlier_score = ruling.score;
        ruling = checker.ruling(execute_in(checker.sandbox(), checker.request(), output.view()).outcome);
        ruling.score = ruling.score ? ruling.score : earlier_score;
    }
    if (ruling.explanation.verdict != Verdict::accepted) {
        ruling.explanation.details = output_section(output.view()) + ruling.explanation.details;
    }
    return ruling;
}

void check_written_answer(Materials& materials, const Test& test) {
    if (!test.answer || !materials.has_reference() || materials.problem().interactor) {
        return;
    }
    const auto input = materials.input(test);
    const auto answer = materials.answer(test);
    const auto computed = materials.reference_output(test);
    if (check_output(materials, test, input, answer, computed).explanation.verdict != Verdict::accepted) {
        throw ProblemFault(test.where,
                           fmt::format("{} contradicts the answer written for {}",
                                       describe(Role::reference, materials.problem().reference), test.name),
                           data_section("Input", input.view()) + data_section("Written answer", answer.view()) +
                               data_section("The reference's output", computed.view()));
    }
}

TestResult measured(const sandbox::Outcome& outcome) {
    return {.verdict = Verdict::accepted,
            .cpu_ms = outcome.cpu_ms,
            .wall_ms = outcome.wall_ms,
            .memory_kib = outcome.memory / kibibyte};
}

TestResult run_output_test(Materials& materials, const Program& program, const Test& test,
                           const std::vector<std::string>& source_names) {
    const auto trial =
        materials.problem().interactor ? interact(materials, program, test) : run_on_input(materials, program, test);
    auto result = measured(trial.outcome);
    result.score = trial.ruling.score;
    result.score_multiplier = trial.ruling.score_multiplier;
    record(trial.ruling.explanation, result);
    if (result.verdict == Verdict::runtime_error) {
        result.notes = crash_notes(trial.outcome.errors, source_names);
    }
    return result;
}

} // namespace judge
