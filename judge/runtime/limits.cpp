#include "judge/runtime/limits.hpp"

#include <algorithm>

namespace judge {

sandbox::Limits submission_limits(const Runtime& runtime, const Limits& limits) {
    using namespace std::chrono_literals;
    const auto time = runtime.scaled(limits.time);
    return {.cpu = time,
            .wall = 3 * time + std::max<std::chrono::milliseconds>(1s, runtime.scaled(1s)),
            .memory = limits.memory,
            .output = limits.output};
}

sandbox::Limits author_limits(const Runtime& runtime, const Limits& limits) {
    using namespace std::chrono_literals;
    const auto time = runtime.scaled(std::max<std::chrono::milliseconds>(10s, 4 * limits.time));
    return {.cpu = time,
            .wall = time + 1s,
            .memory = std::max(2 * gibibyte, limits.memory),
            .output = std::max(gibibyte, limits.output)};
}

sandbox::Limits validator_limits(const Runtime& runtime, const Problem& problem) {
    auto limits = author_limits(runtime, problem.limits);
    if (const auto& own = problem.validator_limits) {
        const auto time = runtime.scaled(own->time);
        limits.wall += time - limits.cpu;
        limits.cpu = time;
        limits.memory = std::max<uint64_t>(limits.memory, own->memory);
    }
    return limits;
}

} // namespace judge
