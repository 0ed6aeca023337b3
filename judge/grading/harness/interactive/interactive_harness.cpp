#include "judge/explain/ending.hpp"
#include "judge/explain/program_run.hpp"
#include "judge/grading/harness/input/input_checks.hpp"
#include "judge/grading/harness/input/validator.hpp"
#include "judge/grading/harness/interactive/conversation.hpp"
#include "judge/runtime/limits.hpp"

namespace judge {
namespace {

// Lets a program talk with the problem's interactor, which decides. A test needs no answer.
class InteractiveHarness : public InputHarness {
public:
    InteractiveHarness(const InteractiveKind& kind, Runtime& runtime, const Problem& problem)
        : InputHarness(runtime, problem), interactor_(kind.interactor) {}

    [[nodiscard]] bool can_run(const Test& /*test*/) const override { return true; }

    std::vector<TestResult> run(const Program& program, const Sources& sources, const Batch& batch) override {
        const auto& test = batch.tests().front();
        auto sides = speakers(program, test, submission_limits(runtime(), problem().limits));
        auto& student = sides.first;
        const auto promised = student.spec.limits;
        const auto& host = sides.second;
        Dialogue dialogue;
        dialogue.program = run_steadily(promised, [&](const sandbox::Limits& limits) {
            student.spec.limits = limits;
            dialogue = converse(runtime(), student, host);
            return dialogue.program;
        });
        auto ruling =
            decide(dialogue, test, host.spec, explain_ending(dialogue.program.outcome, promised, program.language()));
        if (ruling.explanation.verdict != Verdict::accepted) {
            ruling.explanation.details = shown_case(test) + dialogue.transcript + ruling.explanation.details;
        }
        return {judged(dialogue.program.outcome, ruling, sources)};
    }

    Evidence rerun(const Program& program, const Test& test, const sandbox::Limits& limits) override {
        const auto [student, host] = speakers(program, test, limits);
        const auto outcome = converse(runtime(), student, host).program.outcome;
        require_not_starved(outcome);
        return {.log = outcome.errors, .outcome = outcome};
    }

    // The input is the interactor's secret.
    Details shown_case(const Test& test) override { return arguments_section(test.as<InputCase>().arguments); }

    TestCase written_out(const Group& group, size_t test) override {
        auto copy = with_written_input(group.tests[test].as<InputCase>());
        if (const auto answer = shown_answer(group, test)) {
            copy.answer = TestData{*answer};
        }
        return copy;
    }

    void inspect(Inspector& inspector) override {
        inspect_inputs(*this, inspector);
        const auto tests = single_tests(problem());
        inspector.for_each(has_reference() ? tests.size() : 0,
                           [&](size_t i) { inspector.note_reference(inspector.judge_reference(tests[i]).front()); });
    }

private:
    std::string settings_key() override { return validator_key(interactor_); }

    std::optional<std::string> shown_answer(const Group& group, size_t test) override {
        const auto& answer = group.tests[test].as<InputCase>().answer;
        return answer ? std::optional(std::string(load(*answer).view())) : std::nullopt;
    }

    // The program's, and the interactor's. Only the second gets the test's input.
    std::pair<Speaker, Speaker> speakers(const Program& program, const Test& test, const sandbox::Limits& limits) {
        const auto& content = test.as<InputCase>();
        auto spec = run_spec(program, content, limits);
        const auto secret = std::exchange(spec.input, {});
        const auto answer = content.answer ? load(*content.answer) : Bytes();
        return {{program, std::move(spec)},
                {programs().built(interactor_), validator_spec(*this, content, secret, answer)}};
    }

    // The side that fails first decides. So a rejection that the interactor reaches unprompted stands even if the
    // program has crashed since, while one that only follows from the program's end gives way to `program_end`.
    [[nodiscard]] Ruling decide(const Dialogue& dialogue, const Test& test, const RunSpec& host_spec,
                                Explanation program_end) const {
        const auto& program = dialogue.program.outcome;
        const auto& interactor = dialogue.interactor.outcome;
        const auto own_ruling = [&] {
            return validator_ruling(problem(), interactor_, test, host_spec, dialogue.interactor);
        };
        // An interactor that hangs even at the end of its input was never waiting for the program.
        const bool followed = dialogue.interactor_was_cut_off && interactor.ending != sandbox::Ending::wall_limit &&
                              interactor.ending != sandbox::Ending::starved;
        if (!followed && !validator_accepts(interactor)) {
            return own_ruling();
        }
        if (dialogue.both_waited && program.ending == sandbox::Ending::wall_limit) {
            return {{Verdict::time_limit, "The program and the judge were both waiting; flush the output after every "
                                          "line, end each line, and read no more than the judge sends."}};
        }
        if (!program.succeeded() && program.ending != sandbox::Ending::stopped) {
            return {std::move(program_end)};
        }
        auto ruling = validator_accepts(interactor) || validator_rejects(interactor) ? own_ruling()
                                                                                     : Ruling{{Verdict::wrong_answer}};
        if (ruling.explanation.verdict != Verdict::accepted) {
            ruling.explanation.hidden_message = "The program ended before the conversation was over.";
        }
        return ruling;
    }

    const AuthorProgram& interactor_;
};

} // namespace

std::unique_ptr<Harness> harness_for(const InteractiveKind& kind, Runtime& runtime, const Problem& problem) {
    return std::make_unique<InteractiveHarness>(kind, runtime, problem);
}

} // namespace judge
