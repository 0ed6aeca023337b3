#include "judge/grading/interaction.hpp"

#include "judge/explain/ending.hpp"
#include "judge/grading/relay.hpp"

#include <poll.h>

namespace judge {
namespace {

using namespace std::chrono_literals;
using sandbox::Ending;
using Clock = std::chrono::steady_clock;

// An interactor that says this much to a program that is not listening has to wait.
constexpr size_t most_backlog = 16 * mebibyte;

struct Side {
    sandbox::Sandbox& sandbox;
    std::optional<sandbox::Outcome> outcome;

    [[nodiscard]] int ending_descriptor() const { return outcome ? -1 : sandbox.ending_descriptor(); }
    [[nodiscard]] bool is_idle() const { return !outcome && sandbox.is_idle(); }

    void stop(Ending ending) {
        if (!outcome) {
            sandbox.stop();
            outcome = sandbox.wait();
            outcome->ending = outcome->ending == Ending::stopped ? ending : outcome->ending;
        }
    }
};

class Conversation {
public:
    Conversation(Materials& materials, const Program& program, const Test& test, const sandbox::Limits& limits)
        : limits_(limits), validator_(materials, Role::interactor, test, materials.input(test), materials.answer(test)),
          lease_(materials.runtime().sandboxes().lease()), program_{*lease_}, interactor_{validator_.sandbox()} {
        // Each side sleeps while the other works, so it is only waiting by both at once that counts, and it counts
        // here.
        auto request = program.request(limits, test.arguments);
        request.limits.wall = 2 * (limits.wall + validator_.request().limits.cpu);
        validator_.request().limits.wall = 2 * request.limits.wall;
        interactor_.sandbox.start(validator_.request(), moves_.reader_end(), replies_.writer_end());
        program_.sandbox.start(request, replies_.reader_end(), moves_.writer_end());
        moves_.release_writer_end();
        replies_.release_writer_end();
    }

    sandbox::Outcome& finish() {
        while (!program_.outcome || !interactor_.outcome) {
            const auto before = Clock::now();
            if (await_events()) {
                react_to_endings();
            } else {
                react_to_silence(Clock::now() - before);
            }
        }
        while (moves_.pump() || replies_.pump()) {
        }
        auto& outcome = *program_.outcome;
        outcome.ending = outcome.succeeded() && moves_.total() > limits_.output ? Ending::output_limit : outcome.ending;
        return outcome;
    }

    [[nodiscard]] Ruling ruling(const sandbox::Limits& promised, const Language& language) const {
        auto ruling = decide(promised, language);
        if (ruling.explanation.verdict != Verdict::accepted) {
            ruling.explanation.details = transcript_.section() + ruling.explanation.details;
        }
        return ruling;
    }

private:
    // False after a silence.
    bool await_events() {
        std::array<pollfd, 6> events{{{moves_.source(), POLLIN, 0},
                                      {moves_.sink(), POLLOUT, 0},
                                      {replies_.backlog() < most_backlog ? replies_.source() : -1, POLLIN, 0},
                                      {replies_.sink(), POLLOUT, 0},
                                      {program_.ending_descriptor(), POLLIN, 0},
                                      {interactor_.ending_descriptor(), POLLIN, 0}}};
        const bool is_winding_up = moves_.has_writer_closed() && !moves_.is_finished();
        if (poll(events.data(), events.size(), is_winding_up ? 1 : 20) <= 0) {
            return false;
        }
        if ((events[0].revents | events[1].revents) != 0) {
            moves_.pump();
        }
        if ((events[2].revents | events[3].revents) != 0) {
            replies_.pump();
        }
        if (events[4].revents != 0) {
            program_.outcome = program_.sandbox.wait();
        }
        if (events[5].revents != 0) {
            interactor_.outcome = interactor_.sandbox.wait();
        }
        return true;
    }

    void react_to_endings() {
        if (moves_.total() > limits_.output) {
            program_.stop(Ending::output_limit);
        }
        if (program_.outcome || (replies_.has_writer_closed() && replies_.backlog() == 0)) {
            replies_.finish();
        }
        if (interactor_.outcome) {
            moves_.finish();
            if (!Validator::accepts(*interactor_.outcome)) {
                program_.stop(Ending::stopped);
            }
        }
    }

    void react_to_silence(Clock::duration silence) {
        // In this order: an interactor that has just taken the last move is no longer asleep.
        const bool has_heard_all = moves_.has_reader_taken_all();
        if ((!program_.outcome && !program_.is_idle()) || (!interactor_.outcome && !interactor_.is_idle())) {
            quiet_looks_ = 0;
            return;
        }
        const bool waits_for_a_move = !interactor_.outcome && has_heard_all && !moves_.is_finished();
        // Threads are looked at one by one, so a single look could miss work that passes between them.
        if (++quiet_looks_ >= 2 && waits_for_a_move && moves_.has_writer_closed()) {
            interactor_was_cut_off_ = !replies_.has_writer_closed();
            moves_.finish();
        } else if ((stalled_ += silence) > limits_.wall) {
            stalled_ = {};
            if (program_.outcome) {
                interactor_.stop(Ending::wall_limit);
            } else {
                both_waited_ = waits_for_a_move && !replies_.has_writer_closed();
                program_.stop(Ending::wall_limit);
            }
            react_to_endings();
        }
    }

    [[nodiscard]] Ruling decide(const sandbox::Limits& promised, const Language& language) const {
        const auto& program = *program_.outcome;
        const auto& interactor = *interactor_.outcome;
        const bool ruled = Validator::accepts(interactor) || Validator::rejects(interactor);
        // An interactor that hangs even at the end of its input was never waiting for the program.
        const bool followed =
            interactor_was_cut_off_ && interactor.ending != Ending::wall_limit && interactor.ending != Ending::starved;
        if (!followed && !Validator::accepts(interactor)) {
            return validator_.ruling(interactor);
        }
        if (both_waited_ && program.ending == Ending::wall_limit) {
            return {{Verdict::time_limit,
                     "The program and the judge were both waiting; flush the output after every line, "
                     "end each line, and read no more than the judge sends."}};
        }
        if (!program.succeeded() && program.ending != Ending::stopped) {
            return {explain_ending(program, promised, language)};
        }
        auto ruling = ruled ? validator_.ruling(interactor) : Ruling{{Verdict::wrong_answer}};
        if (ruling.explanation.verdict != Verdict::accepted) {
            ruling.explanation.hidden_message = "The program ended before the conversation was over.";
        }
        return ruling;
    }

    sandbox::Limits limits_;
    Transcript transcript_;
    Relay moves_{"program", transcript_};
    Relay replies_{"judge", transcript_};
    Validator validator_;
    SandboxPool::Lease lease_;
    Side program_;
    Side interactor_;
    Clock::duration stalled_{};
    int quiet_looks_ = 0;
    bool interactor_was_cut_off_ = false;
    bool both_waited_ = false;
};

} // namespace

Trial interact(Materials& materials, const Program& program, const Test& test) {
    const auto promised = submission_limits(materials.runtime(), materials.problem().limits);
    std::optional<Conversation> conversation;
    sandbox::Outcome* outcome = nullptr;
    run_steadily(promised, [&](const sandbox::Limits& limits) -> sandbox::Outcome& {
        outcome = &conversation.emplace(materials, program, test, limits).finish();
        return *outcome;
    });
    return {*outcome, conversation->ruling(promised, program.language())};
}

} // namespace judge
