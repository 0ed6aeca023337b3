#pragma once

#include "sandbox/supervisor/slot.hpp"

namespace sandbox {

// Moves every thread of the present run to one processor. A thread that cannot be moved stays, and is only slower.
void keep_run_on(const Slot& slot, unsigned processor);

} // namespace sandbox
