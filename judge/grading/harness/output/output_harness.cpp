#include "judge/grading/harness/output/output_harness.hpp"

#include "judge/base/hash.hpp"
#include "judge/compare/default_validator.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/wrong_output.hpp"
#include "judge/grading/harness/input/validator.hpp"
#include "judge/runtime/limits.hpp"

#include <fmt/format.h>

namespace judge {

std::unique_ptr<Harness> harness_for(const OutputKind& kind, Runtime& runtime, const Problem& problem) {
    return std::make_unique<OutputHarness>(kind, runtime, problem);
}

bool OutputHarness::can_run(const Test& test) const {
    return has_reference() || test.as<InputCase>().answer;
}

std::string OutputHarness::settings_key() {
    const auto* comparison = std::get_if<Comparison>(&kind_.judged_by);
    auto key = (comparison != nullptr ? fingerprint(*comparison) : "validator") + " " + reference_key();
    if (const auto* checkers = kind_.checkers()) {
        for (const auto& checker : *checkers) {
            key += " " + validator_key(checker);
        }
    }
    return key;
}

RunResult OutputHarness::run_reference(const Bytes& input) {
    RunSpec spec{.limits = author_limits(runtime(), problem().limits), .input = input};
    spec.limits.output = problem().limits.output;
    return programs().run(problem().reference, spec,
                          [&] { return input.view().empty() ? Details() : input_section(input.view()); });
}

Bytes OutputHarness::reference_output(const InputCase& test) {
    const auto key = hash_of("answer", reference_key(), input_key(test), std::to_string(problem().limits.output));
    return cached(key, [&] { return run_reference(input(test)).output; });
}

Bytes OutputHarness::answer(const InputCase& test) {
    return test.answer ? load(*test.answer) : reference_output(test);
}

Ruling OutputHarness::check_output(const Test& test, const Bytes& input, const Bytes& answer, const Bytes& output) {
    const auto& content = test.as<InputCase>();
    if (const auto* comparison = std::get_if<Comparison>(&kind_.judged_by)) {
        const auto difference = compare_output(answer, output, *comparison);
        return difference ? Ruling{explain_wrong_output(answer, output, *difference, *comparison)} : Ruling{};
    }
    if (kind_.checkers() == nullptr) {
        const auto flags = parse_validator_flags(content.checker_arguments);
        const auto difference = default_validator_difference(answer.view(), output.view(), flags);
        return difference ? Ruling{explain_wrong_output(answer, output, *difference, {flags.approximately().mode})}
                          : Ruling{};
    }
    auto spec = validator_spec(*this, content, input, answer);
    spec.input = output;
    Ruling ruling;
    for (const auto& checker : *kind_.checkers()) {
        const auto earlier_score = ruling.score;
        ruling = validator_ruling(problem(), checker, test, spec, run_once(runtime(), programs().built(checker), spec));
        ruling.score = ruling.score ? ruling.score : earlier_score;
        if (ruling.explanation.verdict != Verdict::accepted) {
            ruling.explanation.details = output_section(output.view()) + ruling.explanation.details;
            break;
        }
    }
    return ruling;
}

Ruling OutputHarness::check_run(const Test& test, const Program& program, const RunSpec& spec, const RunResult& run,
                                const Bytes& answer) {
    return run.outcome.succeeded() ? check_output(test, spec.input, answer, run.output)
                                   : Ruling{explain_ending(run.outcome, spec.limits, program.language())};
}

void OutputHarness::check_written_answer(const Test& test) {
    const auto& content = test.as<InputCase>();
    if (!content.answer || !has_reference()) {
        return;
    }
    const auto given = input(content);
    const auto written = answer(content);
    const auto computed = reference_output(content);
    if (check_output(test, given, written, computed).explanation.verdict != Verdict::accepted) {
        throw ProblemFault(
            test.where,
            fmt::format("{} contradicts the answer written for {}", describe(problem().reference), test.name),
            input_section(given.view()) + data_section("Written answer", written.view()) +
                data_section("The reference's output", computed.view()));
    }
}

std::vector<TestResult> OutputHarness::run(const Program& program, const Sources& sources, const Batch& batch) {
    const auto& test = batch.tests().front();
    const auto spec = run_spec(program, test.as<InputCase>(), submission_limits(runtime(), problem().limits));
    const auto expected = answer(test.as<InputCase>());
    const auto ran = run_steadily(runtime(), program, spec);
    spec.input.release_pages();
    auto ruling = check_run(test, program, spec, ran, expected);
    auto& explanation = ruling.explanation;
    if (explanation.verdict == Verdict::wrong_answer) {
        check_written_answer(test);
        explanation.details += log_section("Standard error", without_sandbox_paths(ran.outcome.errors));
    }
    if (explanation.verdict != Verdict::accepted) {
        explanation.details = input_section(spec.input.view()) + explanation.details;
    }
    return {judged(ran.outcome, ruling, sources)};
}

Evidence OutputHarness::rerun(const Program& program, const Test& test, const sandbox::Limits& limits) {
    return {run_once(runtime(), program, run_spec(program, test.as<InputCase>(), limits)).outcome.errors};
}

std::optional<std::string> OutputHarness::shown_answer(const Group& group, size_t test) {
    return std::string(answer(group.tests[test].as<InputCase>()).view());
}

TestCase OutputHarness::written_out(const Group& group, size_t test) {
    auto copy = with_written_input(group.tests[test].as<InputCase>());
    copy.answer = TestData{*shown_answer(group, test)};
    return copy;
}

} // namespace judge
