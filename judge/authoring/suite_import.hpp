#pragma once

#include "judge/runtime/runtime.hpp"

namespace judge {

struct ImportedSuite {
    std::vector<fs::path> files;
    // What was decided for the author, a sentence each.
    std::vector<std::string> remarks;
};

// Adds a problem to the runtime's course, from a folder that holds a suite and a solution. Throws InputError, and
// writes nothing, if the solution does not pass the suite.
ImportedSuite import_suite(Runtime& runtime, const std::string& id, const fs::path& folder);

} // namespace judge
