#include "sandbox/supervisor/run.hpp"

#include "sandbox/channel.hpp"
#include "sandbox/supervisor/affinity.hpp"
#include "sandbox/supervisor/capture.hpp"
#include "sandbox/supervisor/meter.hpp"
#include "sandbox/supervisor/resident.hpp"

#include <algorithm>
#include <csignal>
#include <poll.h>
#include <sys/wait.h>

namespace sandbox {
namespace {

struct stat status_of(const Descriptor& descriptor) {
    struct stat status{};
    checked(fstat(descriptor.get(), &status), "look at a program's stream");
    return status;
}

class Run {
public:
    Run(Slot& slot, const Request& request, Descriptor input, Descriptor output)
        : slot_(slot), limits_(request.limits) {
        slot.enclosure->prepare(request.shares);
        if (slot.cgroup_parent) {
            cgroup_.emplace(slot.cgroup_parent.get(), slot.cgroup_name, request.limits);
        }
        Streams streams{input.get(), output.get(), errors_.program_end()};
        if (!S_ISFIFO(status_of(output).st_mode)) {
            streams.output = output_.emplace(std::move(output), request.limits.output).program_end();
        }
        const Cgroup* cgroup = cgroup_ ? &*cgroup_ : nullptr;
        meter_.emplace(slot, request, cgroup, static_cast<uint64_t>(status_of(input).st_size));
        const auto forked = fork_from_resident(slot, request, streams, cgroup);
        meter_->start_clock();
        first_ = forked ? *forked : launch(slot, Role::program, request, streams, cgroup);
        errors_.close_program_end();
        if (output_) {
            output_->close_program_end();
        }
    }

    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    ~Run() {
        try {
            if (!is_over_) {
                end_all_processes();
            }
        } catch (...) { // NOLINT(bugprone-empty-catch): the supervisor is already on its way out
        }
    }

    Outcome finish() {
        while (!status_ && !interruption_) {
            await_events();
        }
        meter_->stop_clock();
        const auto own_status = status_;
        end_all_processes();
        while (errors_.take() || (output_ && output_->take())) {
        }
        Outcome outcome{.allocation_refused = allocation_refused_,
                        .errors = errors_.start_and_end(),
                        .output_bytes = output_bytes()};
        if (own_status) {
            outcome.exit_code = WIFEXITED(*own_status) ? WEXITSTATUS(*own_status) : 0;
            outcome.signal = WIFSIGNALED(*own_status) ? WTERMSIG(*own_status) : 0;
        }
        const auto passed_limit = meter_->conclude(outcome);
        outcome.ending = interruption_                     ? *interruption_
                         : passed_limit                    ? *passed_limit
                         : output_bytes() > limits_.output ? Ending::output_limit
                         : outcome.signal == SIGXFSZ       ? Ending::scratch_limit
                         : outcome.signal != 0             ? Ending::signalled
                                                           : Ending::exited;
        return outcome;
    }

private:
    [[nodiscard]] uint64_t output_bytes() const {
        return (output_ ? output_->total() : 0) + (limits_.errors_are_output ? errors_.total() : 0);
    }

    void await_events() {
        std::array<pollfd, 5> events{{{output_ ? output_->own_end() : -1, POLLIN, 0},
                                      {errors_.own_end(), POLLIN, 0},
                                      {slot_.interceptions->descriptor(), POLLIN, 0},
                                      {slot_.child_signals.get(), POLLIN, 0},
                                      {judge_socket, POLLIN, 0}}};
        poll(events.data(), events.size(), meter_->ms_until_sample());
        const auto& [output, errors, call, children, judge] = events;
        if (output.revents != 0) {
            output_->take();
        }
        if (errors.revents != 0) {
            errors_.take();
        }
        if (output_bytes() > limits_.output) {
            interruption_ = Ending::output_limit;
        }
        if ((call.revents & POLLIN) != 0 && slot_.interceptions->answer(first_)) {
            allocation_refused_ = true;
        }
        if (children.revents != 0) {
            drain_child_signals(slot_);
            while (!status_ && reap(WNOHANG)) {
            }
        }
        if (judge.revents != 0 && !status_) {
            answer_judge();
        }
        if (!status_ && !interruption_ && meter_->ms_until_sample() == 0) {
            interruption_ = meter_->sample(run_processes(slot_));
        }
    }

    void answer_judge() {
        const auto message = receive_message(judge_socket);
        if (message && message->topic == Topic::probe) {
            send_message(judge_socket, meter_->is_asleep(run_processes(slot_)) ? Topic::idle : Topic::busy);
        } else if (message && message->topic == Topic::move) {
            keep_run_on(slot_, decode<unsigned>(message->body));
        } else {
            interruption_ = Ending::stopped;
        }
    }

    bool reap(int options) {
        int status = 0;
        rusage usage{};
        const pid_t ended = wait4(-1, &status, options | __WALL, &usage);
        if (ended <= 0) {
            return false;
        }
        if (std::erase_if(slot_.residents, [&](const Resident& resident) { return resident.id == ended; }) == 0) {
            meter_->add_ended(usage);
        }
        if (ended == first_ && !status_) {
            status_ = status;
        }
        return true;
    }

    void end_all_processes() {
        is_over_ = true;
        auto left = run_processes(slot_);
        // Most runs that have to be stopped are one process, and ending just that spares the residents.
        if (!status_ && left == std::vector{first_}) {
            kill(-first_, SIGKILL);
            kill_child(first_);
            while (!status_ && reap(0)) {
            }
            left = run_processes(slot_);
        }
        for (; !left.empty(); left = run_processes(slot_)) {
            slot_.enclosure->kill_all(first_);
            // Without isolation a process can have left the group.
            std::ranges::for_each(left, kill_child);
            for (int options = 0; reap(options); options = WNOHANG) {
            }
        }
    }

    Slot& slot_;
    Limits limits_;
    std::optional<Cgroup> cgroup_;
    std::optional<Capture> output_;
    Capture errors_;
    std::optional<Meter> meter_;
    pid_t first_ = 0;
    std::optional<int> status_;
    std::optional<Ending> interruption_;
    bool allocation_refused_ = false;
    bool is_over_ = false;
};

} // namespace

Outcome run(Slot& slot, const Request& request, Descriptor input, Descriptor output) {
    // The run has to let go of the streams at once, or a program at their other end would never see them close.
    Run running(slot, request, std::exchange(input, {}), std::exchange(output, {}));
    return running.finish();
}

} // namespace sandbox
