#pragma once

#include <sys/types.h>
#include <vector>

namespace sandbox {

// A fork has only the thread that called it, but Java and Node.js need their collectors and compilers. So each other
// thread is interrupted, notes its registers and ends, which leaves its stack and its thread-local storage as they
// were. A copy starts a new thread on each of those, which returns from the interruption as if nothing had happened.
class OtherThreads {
public:
    OtherThreads();

    // Work that is under way would be done again in every copy. This gives up after a few seconds.
    void await_sleep() const;
    // Also blocks every signal for good, since a handler could change what later copies start from.
    void stop();
    [[nodiscard]] bool are_none() const { return count_ == 0; }

    // As fork(), with more of clone's flags. The C library's own would give the stopped threads' stacks away.
    [[nodiscard]] pid_t fork(int flags) const;
    // In a copy.
    [[nodiscard]] bool revive() const;

private:
    size_t count_ = 0;
};

} // namespace sandbox
