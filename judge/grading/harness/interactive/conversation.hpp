#pragma once

#include "judge/grading/harness/input/input_harness.hpp"

namespace judge {

// One side of a conversation.
struct Speaker {
    const Program& program;
    RunSpec spec;
};

// How a conversation went.
struct Dialogue {
    RunResult program;
    RunResult interactor;
    Details transcript;
    // The interactor still waited for a move when the program had ended.
    bool interactor_was_cut_off = false;
    // The program was stopped while each side waited for the other.
    bool both_waited = false;
};

// Lets a program talk with an interactor. Timing never decides which side failed first: neither learns that the
// other has gone until it has dealt with all that was said before.
Dialogue converse(Runtime& runtime, Speaker program, Speaker interactor);

} // namespace judge
