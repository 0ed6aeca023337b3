#pragma once

#include "judge/queue/broker.hpp"
#include "judge/runtime/runtime.hpp"

#include <atomic>

namespace judge::queue {

struct WorkerOptions {
    std::string machine;
    // How many submissions it judges at once.
    size_t slots = 1;
    // If any, it takes no other languages.
    std::vector<std::string> languages;
    RuntimeOptions runtime;
};

// Judges jobs until `stop` is set, and then finishes those that it has. Throws where this host cannot judge.
void work(Broker& broker, const WorkerOptions& options, const std::atomic<bool>& stop);

} // namespace judge::queue
