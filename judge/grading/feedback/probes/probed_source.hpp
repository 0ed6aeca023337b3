#pragma once

#include "judge/grading/feedback/probes/change.hpp"

namespace judge {

// A variable that a probe looks after, by the number that the probe has.
struct Watched {
    size_t number = 0;
    const SourceMap* map = nullptr;
    const source::Variable* variable = nullptr;
    // The loop whose condition it is in, or 0 for a variable that the probes give a value.
    size_t loop = 0;
};

// One file with its probes, and with all changes side by side, so that one compilation serves them all.
struct ProbedSource {
    std::string text;
    // For each line that holds a change: its number.
    std::map<size_t, size_t> changes_by_line;
};

// Change i runs when the number i + 1 is chosen.
ProbedSource probed_source(const SourceMap& map, const std::vector<Change>& changes,
                           const std::vector<Watched>& watched);

} // namespace judge
