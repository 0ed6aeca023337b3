#pragma once

#include "judge/batch/class_work.hpp"

namespace judge::batch {

// Tells who the owners of a download's files are, by a roster and a Moodle worksheet, either of which may be empty.
// Teams become their members, students get their names and ids, and those who handed in nothing get a row. Every doubt
// becomes a warning, or a row that needs attention. `unowned` has the files that the layout gives to nobody.
void enrol(ClassWork& work, const std::vector<RosterEntry>& roster, const std::vector<RosterEntry>& worksheet,
           const std::vector<std::string>& unowned);

} // namespace judge::batch
