#pragma once

#include "judge/base/files.hpp"

namespace judge {

// The first is the default.
const std::vector<std::string>& kinds_of_new_problems();

// Adds a working problem and its reference to a course, which need not exist yet. `language` is the reference's, or ""
// for C++. Gives the files that it wrote. Throws InputError rather than overwrite anything.
std::vector<fs::path> add_new_problem(const fs::path& course, const std::string& id, const std::string& kind,
                                      const std::string& language);

// What every way to a new problem shares. The first throws InputError, and the second also sorts `written`.
void require_free_id(const fs::path& course, const std::string& id);
void add_schema(const fs::path& course, std::vector<fs::path>& written);
std::string title_for(const std::string& id);

} // namespace judge
