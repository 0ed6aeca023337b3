#include "judge/grading/harness/interactive/conversation.hpp"

#include "judge/grading/harness/input/validator.hpp"
#include "judge/grading/harness/interactive/relay.hpp"
#include "judge/grading/harness/interactive/shared_processor.hpp"

#include <poll.h>

namespace judge {
namespace {

using sandbox::Ending;
using Clock = std::chrono::steady_clock;

// An interactor that says this much to a program that is not listening has to wait.
constexpr size_t most_backlog = 16 * mebibyte;
// From this many turns on, all three share a processor.
constexpr uint64_t turns_of_a_long_talk = 1000;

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
    // `limits` are the program's, as they were before `converse` made room for waiting.
    Conversation(Runtime& runtime, const Speaker& program, const Speaker& interactor, const sandbox::Limits& limits)
        : limits_(limits), interactor_run_(runtime, interactor.program, interactor.spec),
          program_run_(runtime, program.program, program.spec), program_{program_run_.sandbox()},
          interactor_{interactor_run_.sandbox()} {
        interactor_run_.start(moves_.reader_end(), replies_.writer_end());
        program_run_.start(replies_.reader_end(), moves_.writer_end());
        moves_.release_writer_end();
        replies_.release_writer_end();
    }

    Dialogue finish() {
        while (!program_.outcome || !interactor_.outcome) {
            const auto before = Clock::now();
            if (await_events()) {
                react_to_endings();
                gather_if_long();
            } else {
                react_to_silence(Clock::now() - before);
            }
        }
        while (moves_.pump() || replies_.pump()) {
        }
        auto& outcome = *program_.outcome;
        if (outcome.succeeded() && moves_.total() + outcome.output_bytes > limits_.output) {
            outcome.ending = Ending::output_limit;
        }
        return {program_run_.finish(outcome), interactor_run_.finish(*interactor_.outcome), transcript_.section(),
                interactor_was_cut_off_, both_waited_};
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

    void gather_if_long() {
        if (!processor_ && transcript_.turns() >= turns_of_a_long_talk && !program_.outcome && !interactor_.outcome) {
            processor_.emplace();
            program_.sandbox.keep_on(processor_->number());
            interactor_.sandbox.keep_on(processor_->number());
        }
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
            if (!validator_accepts(*interactor_.outcome)) {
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

    sandbox::Limits limits_;
    Transcript transcript_;
    Relay moves_{"program", transcript_};
    Relay replies_{"judge", transcript_};
    StagedRun interactor_run_;
    StagedRun program_run_;
    Side program_;
    Side interactor_;
    std::optional<SharedProcessor> processor_;
    Clock::duration stalled_{};
    int quiet_looks_ = 0;
    bool interactor_was_cut_off_ = false;
    bool both_waited_ = false;
};

} // namespace

Dialogue converse(Runtime& runtime, Speaker program, Speaker interactor) {
    // Each side sleeps while the other works, so only waiting by both at once counts, and the conversation counts it.
    const auto limits = program.spec.limits;
    program.spec.limits.wall = 2 * (limits.wall + interactor.spec.limits.cpu);
    interactor.spec.limits.wall = 2 * program.spec.limits.wall;
    return Conversation(runtime, program, interactor, limits).finish();
}

} // namespace judge
