#pragma once

#include "judge/problem/comparison.hpp"
#include "judge/problem/kinds/session.hpp"

namespace judge {

// The first way in which a statement did not do what it had to.
enum class Mismatch { none, raised, not_raised, exception_type, exception_message, printed, value };

struct BehaviourRules {
    Comparison comparison;
    // A call that only has to give a value may print, as one does to debug.
    bool is_call = false;
    // Whether the program names its exceptions as a session does.
    bool counts_exception_types = false;
};

// What the lines under a statement ask for. In plain Python they do not say where printed text ends and a value
// begins, so that follows from what the statement did in a run that is `like` the right one.
Behaviour written_behaviour(const Statement& statement, const Behaviour& like);

bool printing_counts(const Statement& statement, const Behaviour& expected, bool is_call);

Mismatch compare_behaviour(const Statement& statement, const Behaviour& expected, const Behaviour& actual,
                           const BehaviourRules& rules);

} // namespace judge
