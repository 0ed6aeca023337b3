#include "judge/grading/validator.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/ending.hpp"
#include "judge/grading/package_programs.hpp"
#include "judge/runtime/scratch_files.hpp"

#include <fmt/core.h>

namespace judge {
namespace {

constexpr int exit_accepted = 42;
constexpr int exit_rejected = 43;

const AuthorProgram& source_of(const Problem& problem, Role role, size_t number) {
    return number > 0              ? problem.package->output_validators.at(number)
           : role == Role::checker ? problem.checker.value()
                                   : problem.interactor.value();
}

sandbox::Request request_for(Materials& materials, Role role, const AuthorProgram& source, const Test& test,
                             size_t file_bytes) {
    auto limits = validator_limits(materials.runtime(), materials.problem());
    limits.scratch += (file_bytes / mebibyte + 1) * mebibyte;
    std::vector<std::string> arguments{"input", "answer", "feedback/"};
    arguments.insert(arguments.end(), test.checker_arguments.begin(), test.checker_arguments.end());
    return materials.program(role, source).request(limits, arguments);
}

} // namespace

Validator::Validator(Materials& materials, Role role, const Test& test, const Bytes& input, const Bytes& answer,
                     size_t number)
    : role_(role), source_(source_of(materials.problem(), role, number)), test_(test),
      request_(request_for(materials, role, source_, test, input.view().size() + answer.view().size())),
      sandbox_(materials.runtime().sandboxes().lease()), scratch_(sandbox_->open_scratch(request_.limits.scratch)) {
    put_file(scratch_, "input", input.view());
    put_file(scratch_, "answer", answer.view());
    put_folder(scratch_, "feedback");
}

bool Validator::accepts(const sandbox::Outcome& outcome) {
    return outcome.ending == sandbox::Ending::exited && outcome.exit_code == exit_accepted;
}

bool Validator::rejects(const sandbox::Outcome& outcome) {
    return outcome.ending == sandbox::Ending::exited && outcome.exit_code == exit_rejected;
}

std::optional<double> Validator::read_score(const std::string& file) const {
    const auto text = take_text(scratch_, "feedback/" + file);
    const auto score = parse_number(trim(text));
    if (!score && !text.empty()) {
        throw ProblemFault(source_.named_at,
                           fmt::format("{} wrote no number to {} on {}", describe(role_, source_), file, test_.name),
                           data_section(file, text));
    }
    return score;
}

Ruling Validator::ruling(const sandbox::Outcome& outcome) const {
    require_not_starved(outcome);
    const auto note =
        take_text(scratch_, "feedback/teammessage.txt") + take_text(scratch_, "feedback/judgemessage.txt");
    if (!accepts(outcome) && !rejects(outcome)) {
        const bool exited = outcome.ending == sandbox::Ending::exited;
        throw ProblemFault(
            source_.named_at,
            fmt::format("{} {} on {}", describe(role_, source_),
                        exited ? "neither accepted nor rejected" : describe_ending(outcome, request_.limits),
                        test_.name),
            plain_section(
                exited ? fmt::format("It ended with exit code {}; 42 accepts and 43 rejects.\n", outcome.exit_code)
                       : "") +
                log_section("Its message", note) +
                log_section("Standard error", without_sandbox_paths(outcome.errors)));
    }
    if (accepts(outcome)) {
        return {{}, read_score("score.txt"), read_score("score_multiplier.txt")};
    }
    const auto message = trim(trim(note).empty() ? outcome.errors : note);
    const auto first_line = first_bytes(split(message, '\n').front(), 200);
    return {{Verdict::wrong_answer,
             role_ == Role::checker ? "The output is not a right answer."
                                    : "The interactor rejected what the program sent.",
             std::string(first_line),
             first_line.size() < message.size() ? text_section("Message", message) : Details()}};
}

} // namespace judge
