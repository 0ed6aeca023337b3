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

Details jury_section(std::string_view heading, std::string_view text) {
    return trim(text).empty() ? Details() : block_section(Section::Kind::jury, heading, excerpt(trim(text)));
}

Explanation rejection(const AuthorProgram& validator, std::string_view message) {
    message = trim(message);
    const auto first_line = first_bytes(split(message, '\n').front(), 200);
    return {Verdict::wrong_answer,
            validator.role == Role::checker ? "The output is not a right answer."
                                            : "The interactor rejected what the program sent.",
            std::string(first_line), first_line.size() < message.size() ? text_section("Message", message) : Details()};
}

} // namespace

RunSpec validator_spec(const Harness& harness, const InputCase& test, const Bytes& input, const Bytes& answer) {
    RunSpec spec{.limits = validator_limits(harness.runtime(), harness.problem()),
                 .arguments = {"input", "answer", "feedback/"},
                 .files_in = {{"input", input}, {"answer", answer}, {"feedback/"}},
                 .files_out = {"feedback/teammessage.txt", "feedback/judgemessage.txt", "feedback/score.txt",
                               "feedback/score_multiplier.txt", "feedback/publicmessage.txt"}};
    spec.arguments.insert(spec.arguments.end(), test.checker_arguments.begin(), test.checker_arguments.end());
    return spec;
}

bool validator_accepts(const sandbox::Outcome& outcome) {
    return outcome.ending == sandbox::Ending::exited && outcome.exit_code == exit_accepted;
}

bool validator_rejects(const sandbox::Outcome& outcome) {
    return outcome.ending == sandbox::Ending::exited && outcome.exit_code == exit_rejected;
}

Ruling validator_ruling(const Problem& problem, const AuthorProgram& validator, const Test& test, const RunSpec& spec,
                        const RunResult& run) {
    const auto& outcome = run.outcome;
    require_not_starved(outcome);
    const auto& to_team = feedback_file(run, "teammessage.txt");
    const auto& to_judges = feedback_file(run, "judgemessage.txt");
    // A course's checker writes for its students. What a contest's validator tells the jury may give the answer away.
    const auto for_the_jury = problem.is_from_contest ? jury_section("Message for the jury", to_judges) : Details();
    if (validator_accepts(outcome)) {
        return {{.details = for_the_jury},
                read_score(validator, test, run, "score.txt"),
                read_score(validator, test, run, "score_multiplier.txt")};
    }
    const auto note = to_team + to_judges;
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
    if (!problem.is_from_contest) {
        const auto to_all = trim(feedback_file(run, "publicmessage.txt"));
        auto explanation = rejection(validator, !trim(note).empty() ? note : to_all.empty() ? outcome.errors : "");
        if (!to_all.empty()) {
            explanation.hidden_message = first_bytes(to_all, 200);
        }
        return {std::move(explanation)};
    }
    auto explanation = rejection(validator, to_team);
    explanation.details += for_the_jury.empty()
                               ? jury_section("The validator's standard error", without_sandbox_paths(outcome.errors))
                               : for_the_jury;
    return {std::move(explanation)};
}

} // namespace judge
