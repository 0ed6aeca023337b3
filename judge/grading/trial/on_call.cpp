#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/notes.hpp"
#include "judge/grading/feedback/compiler_feedback.hpp"
#include "judge/grading/harness/sessions/session_harness.hpp"
#include "judge/grading/trial/trial_runs.hpp"
#include "judge/language/notation.hpp"
#include "judge/problem/kinds/doctest.hpp"
#include "judge/problem/kinds/function_calls.hpp"
#include "judge/problem/kinds/function_declarations.hpp"
#include "judge/problem/kinds/session_tests.hpp"
#include "judge/runtime/builder.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t longest_tried_call = 64 * kibibyte;
constexpr size_t most_tried_statements = 200;

// What the student wrote, ready for a driver.
struct TriedCalls {
    FunctionKind kind;
    std::vector<Statement> statements;
};

FunctionKind any_python() {
    FunctionKind kind;
    kind.functions = {{.name = std::string(any_module_name), .role = Function::Role::undeclared}};
    declare_for_sessions(kind.functions);
    kind.has_sessions = kind.takes_any_python = true;
    return kind;
}

bool goes_on(std::string_view line) {
    const auto word = leading_name(line);
    return line.find_first_of(" \t)]}") == 0 || (!word.empty() && mentions_word("else elif except finally", word));
}

// Students leave out the prompts, and those who write Java end a line with a semicolon. A line that a doctest would
// take for output or for prose is never run, so each line of code begins a statement or is surely part of one.
std::string with_prompts(std::string_view text) {
    std::string doctest;
    std::string statement;
    std::string_view margin;
    // Blank lines and comments belong to a statement only if it goes on after them.
    std::vector<std::string_view> gap;
    for (const auto line : split_lines(text)) {
        auto code = trim_end(line);
        if (code.empty() || trim(code).starts_with('#')) {
            gap.push_back(code);
            continue;
        }
        const auto inside = code.substr(code.starts_with(margin) ? margin.size() : 0);
        const bool is_part = !statement.empty() && goes_on(inside) && can_go_on(statement);
        for (const auto skipped : gap) {
            doctest += is_part ? fmt::format("... {}\n", skipped) : "\n";
        }
        gap.clear();
        if (is_part) {
            code = inside;
            statement += fmt::format("\n{}", code);
        } else {
            margin = code.substr(0, code.find_first_not_of(" \t"));
            statement = trim(code);
        }
        code.remove_suffix(code.ends_with(';') ? 1 : 0);
        doctest += fmt::format("{} {}\n", is_part ? "..." : ">>>", code);
    }
    return doctest;
}

TriedCalls read_calls_to_try(const Problem& problem, const std::string& typed) {
    if (trim(typed).empty() || typed.size() > longest_tried_call) {
        throw InputError(trim(typed).empty() ? "there is no call to try"
                                             : "the calls are over the limit of " + format_size(longest_tried_call));
    }
    const auto* declared = std::get_if<FunctionKind>(&problem.kind);
    TriedCalls calls{declared != nullptr ? *declared : any_python()};
    auto text = decode_text(typed);
    const bool has_prompts = trim(text).starts_with(">>>");
    text = has_prompts ? text : with_prompts(text);
    const yaml::Node block({.kind = yaml::Node::Kind::scalar,
                            .where = {"call"},
                            .text = calls.kind.takes_any_python ? text : in_python_notation(text),
                            .text_start = {"call", 1, has_prompts ? 1 : -3}});
    auto& kind = calls.kind;
    for (const auto& test : kind.has_sessions
                                ? read_sessions(block, kind)
                                : as_session_calls(read_written_calls(block, kind.functions), kind.functions)) {
        std::ranges::copy(test.as<SessionCase>().statements, std::back_inserter(calls.statements));
    }
    if (calls.statements.empty() || calls.statements.size() > most_tried_statements) {
        throw InputError(fmt::format("a run takes 1 to {} calls", most_tried_statements));
    }
    return calls;
}

DriverRun driver_for(const TriedCalls& calls) {
    std::vector<const Statement*> statements;
    std::vector<const Value*> values;
    for (const auto& statement : calls.statements) {
        statements.push_back(&statement);
        values.push_back(statement.expression ? &*statement.expression : nullptr);
    }
    const auto& kind = calls.kind;
    return kind.has_sessions ? DriverRun(kind.functions, statements) : DriverRun(kind.functions, values);
}

// Notes what one statement showed, and gives what went wrong with it, if anything.
Explanation note_step(const CallSetting& setting, const Statement& statement, const Record& record, const Trial& trial,
                      TrialOutput& output) {
    const auto& language = *setting.sources->language;
    auto& step = output.steps.emplace_back();
    step.source = in_notation_of(language, statement_text(statement, setting.kind.functions, setting.locale));
    if (record.kind != Record::Kind::value && record.kind != Record::Kind::raised) {
        return explain_record(setting, {}, {}, record);
    }
    const auto behaviour = behaviour_in(record, statement);
    if (!behaviour.raised) {
        const bool shows_none = behaviour.repr.empty() && statement.has_result();
        step.value = shown_part(in_notation_of(language, shows_none ? "None" : behaviour.repr), trial, output);
        return {};
    }
    step.exception = first_bytes(exception_text(*behaviour.raised), 1000);
    output.errors += shown_part(without_sandbox_paths(record.traceback), trial, output);
    return {.verdict = Verdict::runtime_error,
            .hidden_message =
                fmt::format("{} raises {}", first_bytes(step.source, 80), first_bytes(step.exception, 160)),
            .notes = crash_notes(record.traceback, *setting.sources)};
}

} // namespace

void check_call(const Problem& problem, const std::string& text) {
    read_calls_to_try(problem, text);
}

void try_on_call(Harness& harness, BuildSpec spec, const Trial& trial, TrialResult& tried) {
    auto& runtime = harness.runtime();
    const auto calls = read_calls_to_try(harness.problem(), trial.text);
    if (spec.functions.empty()) {
        spec.functions = calls.kind.functions;
    }
    const auto program = build(runtime, spec, runtime.options().reuse);
    const auto limits = submission_limits(runtime, harness.problem().limits);
    auto with_records = limits;
    with_records.output += 8 * mebibyte;
    const auto driver = driver_for(calls);
    const auto process = driver.follow(run_steadily(runtime, program, driver.spec(with_records)), limits.output);
    program.require_intact();

    const auto& outcome = process.execution.outcome;
    const auto setting = setting_for(calls.kind, spec.sources);
    auto& output = tried.output;
    // All statements share the room for what is shown.
    auto each = trial;
    each.most_shown_bytes /= std::clamp<size_t>(process.answers.size(), 1, 64);
    const auto records = driver.read(process.execution).records;
    output.printed = records.empty() ? "" : shown_part(records.front().printed, trial, output);
    auto ending = process.was_loaded ? Explanation() : explain_unloaded(process, limits, spec.sources);
    if (process.load_failure) {
        output.errors = shown_part(without_sandbox_paths(process.load_failure->traceback), trial, output);
    }
    for (size_t i = 0; i < process.answers.size(); ++i) {
        auto fault = note_step(setting, calls.statements.at(i), process.answers[i], each, output);
        output.printed += output.steps.back().printed = shown_part(process.answers[i].printed, each, output);
        if (ending.verdict == Verdict::accepted) {
            ending = std::move(fault);
        }
    }
    output.printed += shown_part(process.printed_last, trial, output);
    const bool passed_a_limit =
        outcome.ending != sandbox::Ending::exited && outcome.ending != sandbox::Ending::signalled;
    if (ending.verdict == Verdict::accepted) {
        ending =
            process.answers.size() < calls.statements.size() || passed_a_limit
                ? explain_early_end(outcome, limits, spec.sources)
                : Explanation{Verdict::accepted, calls.statements.size() == 1 ? "The call ended without an error."
                                                                              : "All calls ended without an error."};
    }
    note_ending(outcome, ending, tried);
    add_warnings(program, spec.sources, runtime.languages(), tried.result);
}

} // namespace judge
