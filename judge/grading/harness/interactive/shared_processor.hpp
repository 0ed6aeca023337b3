#pragma once

#include <sched.h>

namespace judge {

// Keeps the calling thread on one processor, which the two sides of its conversation are to join.
//
// They take turns, so they lose nothing by that. On separate processors, each message has to wake one that sleeps.
// That can take longer than the message does, and the kernel charges it to the program.
class SharedProcessor {
public:
    // Takes the one that the fewest other conversations have.
    SharedProcessor();
    SharedProcessor(const SharedProcessor&) = delete;
    SharedProcessor& operator=(const SharedProcessor&) = delete;
    ~SharedProcessor();

    [[nodiscard]] unsigned number() const { return number_; }

private:
    cpu_set_t allowed_{};
    int policy_ = sched_getscheduler(0);
    unsigned number_ = 0;
};

} // namespace judge
