#pragma once

#include "judge/base/files.hpp"

namespace judge {

// The first is the default.
const std::vector<std::string>& kinds_of_new_problems();

// Adds a working problem and its reference to a course, which need not exist yet. `language` is the reference's, or ""
// for C++. Gives the files that it wrote. Throws InputError rather than overwrite anything.
std::vector<fs::path> add_new_problem(const fs::path& course, const std::string& id, const std::string& kind,
                                      const std::string& language);

} // namespace judge
