#include "sandbox/supervisor/meter.hpp"

#include "sandbox/host_kernel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sandbox {
namespace {

constexpr double sample_interval_ms = 8;

double in_ms(const timeval& time) {
    return static_cast<double>(time.tv_sec) * 1000 + static_cast<double>(time.tv_usec) / 1000;
}

double in_ms(std::chrono::milliseconds duration) {
    return static_cast<double>(duration.count());
}

// Where the figures are too high, a program gets the benefit of the doubt.
Limits measurable(Limits limits) {
    constexpr uint64_t room_for_a_runtime = uint64_t{256} << 20;
    limits.memory = is_like_gvisor() ? limits.memory + room_for_a_runtime : limits.memory;
    return limits;
}

} // namespace

Meter::Meter(const Slot& slot, const Request& request, const Cgroup* cgroup, uint64_t input_size)
    : slot_(slot), limits_(measurable(request.limits)), cgroup_(cgroup), input_size_(input_size),
      tree_(slot.identity, request.wants_memory_figure ? 0 : limits_.memory) {}

void Meter::start_clock() {
    start_ = Clock::now();
    next_sample_ms_ = sample_interval_ms;
}

void Meter::stop_clock() {
    wall_ms_ = ms_since_start();
}

double Meter::ms_since_start() const {
    return std::chrono::duration<double, std::milli>(Clock::now() - start_).count();
}

int Meter::ms_until_sample() const {
    return static_cast<int>(std::ceil(std::max(0.0, next_sample_ms_ - ms_since_start())));
}

std::optional<Ending> Meter::sample(const std::vector<pid_t>& roots) {
    const auto now = tree_.sample(roots);
    const auto scratch = slot_.enclosure->scratch_use(now.processes);
    // A child that is reaped during the walk is missed once rather than counted twice, as parents are read first.
    cpu_ms_ =
        cgroup_ != nullptr ? cgroup_->cpu_ms() : std::max({cpu_ms_, ended_cpu_ms_ + now.cpu_ms, tree_.cpu_ms_seen()});
    memory_ = std::max({memory_, now.memory, cgroup_ != nullptr ? less_by(cgroup_->memory(), scratch.bytes) : 0});
    stack_ = std::max(stack_, now.stack);

    const double before_ms = std::exchange(wall_ms_, ms_since_start());
    idle_ms_ += now.is_runnable ? 0 : wall_ms_ - before_ms;
    next_sample_ms_ = wall_ms_ + sample_interval_ms;

    if (const auto passed = passed_limit(scratch)) {
        return passed;
    }
    if (now.threads > limits_.processes) {
        return Ending::process_limit;
    }
    // Waiting for a processor is the host's doing, so only running and sleeping count.
    if (std::min(wall_ms_, cpu_ms_ + idle_ms_) > in_ms(limits_.wall)) {
        return Ending::wall_limit;
    }
    return wall_ms_ > in_ms(limits_.wall * starvation_factor) ? std::optional(Ending::starved) : std::nullopt;
}

bool Meter::is_asleep(const std::vector<pid_t>& roots) {
    const auto now = tree_.sample(roots);
    return now.is_asleep && now.memory > 0;
}

void Meter::add_ended(const rusage& usage) {
    ended_cpu_ms_ += in_ms(usage.ru_utime) + in_ms(usage.ru_stime);
    ended_memory_ = std::max(ended_memory_, static_cast<uint64_t>(usage.ru_maxrss) * 1024);
}

std::optional<Ending> Meter::conclude(Outcome& outcome) {
    cpu_ms_ = cgroup_ != nullptr ? cgroup_->cpu_ms() : std::max(cpu_ms_, ended_cpu_ms_);
    // The kernel's peak is exact, but includes whatever was mapped of the input. That may have gone unseen.
    const bool input_may_explain_it = ended_memory_ > limits_.memory && memory_ <= limits_.memory;
    const bool leave_input_out = tree_.has_mapped_input() || input_may_explain_it;
    memory_ = std::max(memory_, less_by(ended_memory_, leave_input_out ? input_size_ : 0));

    outcome.cpu_ms = cpu_ms_;
    outcome.wall_ms = wall_ms_;
    outcome.memory = memory_;
    outcome.stack = stack_;
    if (cgroup_ != nullptr && cgroup_->ran_out_of_memory()) {
        return Ending::memory_limit;
    }
    return passed_limit(slot_.enclosure->scratch_use({}));
}

std::optional<Ending> Meter::passed_limit(ScratchUse scratch) const {
    if (memory_ > limits_.memory) {
        return Ending::memory_limit;
    }
    if (scratch.bytes >= limits_.scratch || scratch.files >= most_scratch_files) {
        return Ending::scratch_limit;
    }
    return cpu_ms_ > in_ms(limits_.cpu) ? std::optional(Ending::cpu_limit) : std::nullopt;
}

} // namespace sandbox
