#pragma once

#include "judge/language/sources.hpp"

// The files that are handed in beside a program, for it to open.
namespace judge {

// Which of the files that lie around a program belong to it: those that its strings name, as far as they fit into a
// submission. Gives their indices.
std::vector<size_t> choose_data_files(const std::vector<SourceFile>& code, const std::vector<FoundFile>& others,
                                      const Languages& languages);

// What the program is to find in its folder. A file is there under its own name, and under each that the code may mean
// it by. With `only_named`, those that the code does not name are left out.
std::vector<DataFile> place_data_files(const Sources& sources, const Languages& languages, bool only_named);

// The submission as it runs where neither its data files are at hand nor ONLINE_JUDGE is defined. Nothing if its code
// looks for neither.
std::optional<Submission> without_surroundings(const Submission& submission, const Languages& languages);

// Whether both cannot be in one folder: they are the same, or one lies inside the other.
bool paths_clash(std::string_view one, std::string_view other);

} // namespace judge
