#pragma once

#include <string>

namespace judge {

struct Student {
    // Unique in the class.
    std::string id;
    std::string name;
    // The roster's own id for this student, where there is one.
    std::string roster_id;
    // Moodle's participant number and Canvas's user id. Each is set only where it is sure enough to send a grade to.
    std::string moodle_id;
    std::string canvas_id;
    // The platform withholds the name.
    bool is_anonymous = false;
};

// Whether there was something to judge, for one student and one problem. What is incomplete was judged, but not on
// all tests.
enum class HandInStatus { judged, missing, ambiguous, incomplete };

struct SkippedFile {
    std::string path;
    std::string reason;
    // Clutter, a report, an earlier attempt: nothing that an instructor has to look at.
    bool routine = false;
};

} // namespace judge
