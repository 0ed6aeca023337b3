#pragma once

#include "judge/queue/monitor.hpp"

namespace judge::service {

// Whatever takes the jobs of a Judging: this machine's threads, or a queue's workers.
class Judges {
public:
    virtual ~Judges() = default;

    // Any thread may ask.
    virtual queue::Status status() = 0;
};

} // namespace judge::service
