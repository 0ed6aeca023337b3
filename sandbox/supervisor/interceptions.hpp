#pragma once

#include "sandbox/descriptor.hpp"

namespace sandbox {

// The system calls of its descendants that the supervisor answers itself.
//
// It refuses an allocation that is larger than the host's memory. The kernel would too, but nobody would know why the
// program then crashed. And where the enclosure cannot tell a run's processes from others, it delivers their signals.
class Interceptions {
public:
    explicit Interceptions(bool wants_signals);

    // Readable when there is one to answer. -1 on a host that cannot tell us.
    [[nodiscard]] int descriptor() const { return listener_.get(); }
    [[nodiscard]] bool delivers_signals() const { return listener_ && wants_signals_; }

    // Signals reach only the process group `group`. True if the call was an allocation.
    [[nodiscard]] bool answer(pid_t group) const;

private:
    bool wants_signals_;
    Descriptor listener_;
};

// Unlike kill(), this is never intercepted, so the supervisor does not wait for itself.
void kill_child(pid_t child);

} // namespace sandbox
