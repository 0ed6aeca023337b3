#include "judge/base/encoding.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/notes.hpp"
#include "judge/grading/feedback/compiler_feedback.hpp"
#include "judge/grading/harness/input/input_harness.hpp"
#include "judge/grading/provided_files.hpp"
#include "judge/grading/trial/trial_runs.hpp"
#include "judge/language/data_files.hpp"
#include "judge/runtime/builder.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>

namespace judge {
namespace {

// Where two files have one name, the student's own comes first, then a provided one, and then an example's.
void give_files(Harness& harness, const Program& program, const Trial& trial, RunSpec& run) {
    const auto give = [&](const std::string& name, const Bytes& content) {
        if (std::ranges::none_of(run.files_in, [&](const auto& file) { return paths_clash(file.name, name); })) {
            run.files_in.push_back({name, content});
        }
    };
    for (const auto& [name, content] : trial.files) {
        give(name, Bytes(decode_test_data(content).value_or(content)));
    }
    for (const auto& [name, content] : provided_files(harness.problem(), program.language())) {
        give(name, Bytes(content));
    }
    if (auto* inputs = dynamic_cast<InputHarness*>(&harness)) {
        for (const auto& example : harness.problem().examples()) {
            for (const auto& file : example.as<InputCase>().files) {
                give(file.name, inputs->load(file));
            }
        }
    }
}

// The files that the examples ask for, and any that an argument may name.
void watch_files(const Problem& problem, const Program& program, RunSpec& run) {
    auto names = run.arguments;
    for (const auto& example : problem.examples()) {
        for (const auto& file : example.as<InputCase>().output_files) {
            names.push_back(file.name);
        }
    }
    for (const auto& name : names) {
        if (is_usable_name(name) && std::ranges::count(run.files_out, name) == 0 &&
            std::ranges::none_of(program.data, [&](const DataFile& own) { return paths_clash(own.name, name); })) {
            run.files_out.push_back(name);
        }
    }
    run.limits.scratch = std::max<uint64_t>(run.limits.scratch, 2 * problem.limits.output);
}

} // namespace

void try_on_input(Harness& harness, const BuildSpec& spec, const Trial& trial, TrialResult& tried) {
    constexpr size_t most_written_shown = 10;
    auto& runtime = harness.runtime();
    const auto& problem = harness.problem();
    const auto program = build(runtime, spec, runtime.options().reuse);
    RunSpec run{.limits = submission_limits(runtime, problem.limits),
                .arguments = trial.arguments,
                .input = Bytes(decode_test_data(trial.text).value_or(trial.text)),
                .most_file_bytes = trial.most_shown_bytes};
    run.limits.errors_are_output = problem.is_from_contest;
    give_files(harness, program, trial, run);
    watch_files(problem, program, run);
    const auto ran = run_steadily(runtime, program, run);
    program.require_intact();

    auto ending = ran.outcome.succeeded() ? Explanation{Verdict::accepted, "The program ended without an error."}
                                          : explain_ending(ran.outcome, run.limits, program.language());
    if (ending.verdict == Verdict::runtime_error) {
        ending.notes = crash_notes(ran.outcome.errors, spec.sources);
    }
    note_ending(ran.outcome, ending, tried);
    add_warnings(program, spec.sources, runtime.languages(), tried.result);
    auto& output = tried.output;
    output.printed = shown_part(ran.output.view(), trial, output);
    if (ran.outcome.ending == sandbox::Ending::exited) {
        output.exit_code = ran.outcome.exit_code;
    }
    for (const auto& [name, file] : ran.files) {
        const bool is_cut = file.state == FileOut::State::too_large;
        const auto given = std::ranges::find(run.files_in, name, &RunSpec::FileIn::name);
        const bool is_as_given =
            given != run.files_in.end() &&
            (is_cut ? given->content.view().starts_with(file.content) : given->content.view() == file.content);
        if ((is_cut || file.state == FileOut::State::present) && !is_as_given &&
            output.written.size() < most_written_shown) {
            output.written.push_back({name, file.content});
            output.is_cut = output.is_cut || is_cut;
        }
    }
}

} // namespace judge
