#include "judge/grading/harness/input/validator.hpp"

#include "judge/base/display.hpp"
#include "judge/explain/ending.hpp"
#include "judge/runtime/limits.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

constexpr int exit_accepted = 42;
constexpr int exit_rejected = 43;

const std::string& feedback_file(const RunResult& run, const std::string& name) {
    return run.files.at("feedback/" + name).content;
}

std::optional<double> read_score(const AuthorProgram& validator, const Test& test, const RunResult& run,
                                 const std::string& file) {
    const auto& text = feedback_file(run, file);
    const auto score = parse_number(trim(text));
    if (!score && !text.empty()) {
        throw ProblemFault(validator.named_at,
                           fmt::format("{} wrote no number to {} on {}", describe(validator), file, test.name),
                           data_section(file, text));
    }
    return score;
}

} // namespace

RunSpec validator_spec(const Harness& harness, const InputCase& test, const Bytes& input, const Bytes& answer) {
    RunSpec spec{.limits = validator_limits(harness.runtime(), harness.problem()),
                 .arguments = {"input", "answer", "feedback/"},
                 .files_in = {{"input", input}, {"answer", answer}, {"feedback/"}},
                 .files_out = {"feedback/teammessage.txt", "feedback/judgemessage.txt", "feedback/score.txt",
                               "feedback/score_multiplier.txt"}};
    spec.arguments.insert(spec.arguments.end(), test.checker_arguments.begin(), test.checker_arguments.end());
    return spec;
}

bool validator_accepts(const sandbox::Outcome& outcome) {
    return outcome.ending == sandbox::Ending::exited && outcome.exit_code == exit_accepted;
}

bool validator_rejects(const sandbox::Outcome& outcome) {
    return outcome.ending == sandbox::Ending::exited && outcome.exit_code == exit_rejected;
}

Ruling validator_ruling(const AuthorProgram& validator, const Test& test, const RunSpec& spec, const RunResult& run) {
    const auto& outcome = run.outcome;
    require_not_starved(outcome);
    if (validator_accepts(outcome)) {
        return {{},
                read_score(validator, test, run, "score.txt"),
                read_score(validator, test, run, "score_multiplier.txt")};
    }
    const auto note = feedback_file(run, "teammessage.txt") + feedback_file(run, "judgemessage.txt");
    if (!validator_rejects(outcome)) {
        const bool exited = outcome.ending == sandbox::Ending::exited;
        const auto hint = fmt::format("It ended with exit code {}; 42 accepts and 43 rejects.\n", outcome.exit_code);
        throw ProblemFault(validator.named_at,
                           fmt::format("{} {} on {}", describe(validator),
                                       exited ? "neither accepted nor rejected" : describe_ending(outcome, spec.limits),
                                       test.name),
                           plain_section(exited ? hint : "") + log_section("Its message", note) +
                               log_section("Standard error", without_sandbox_paths(outcome.errors)));
    }
    const auto message = trim(trim(note).empty() ? outcome.errors : note);
    const auto first_line = first_bytes(split(message, '\n').front(), 200);
    return {{Verdict::wrong_answer,
             validator.role == Role::checker ? "The output is not a right answer."
                                             : "The interactor rejected what the program sent.",
             std::string(first_line),
             first_line.size() < message.size() ? text_section("Message", message) : Details()}};
}

} // namespace judge
