#pragma once

#include "judge/problem/problem.hpp"

namespace judge {

// A problem that has been found, but not yet read.
struct ProblemEntry {
    std::string id;
    // Its YAML file, or the folder or zip archive of an ICPC package.
    fs::path path;
    fs::path course;
};

// A folder with problems/ and reference/.
class Course {
public:
    explicit Course(fs::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const fs::path& folder() const { return folder_; }

    // In natural order. Throws InputError where there is no problems/.
    [[nodiscard]] std::vector<ProblemEntry> entries() const;

    // What lies in problems/ and is no problem, but has nearly the name of one, such as sum/Problem.yaml.
    [[nodiscard]] std::vector<fs::path> misnamed() const;

    // A path if it holds a / or ends in .yaml, else an id in any letter case. Throws InputError.
    [[nodiscard]] ProblemEntry find(const std::string& path_or_id) const;

private:
    fs::path folder_;
};

// The ICPC packages that a folder is or holds, a few levels deep, as a contest's repository does.
std::vector<ProblemEntry> packages_below(const fs::path& folder, const fs::path& course);

// Throws InputError with every fault that it finds. `files` learns what was looked at even then.
Problem load_problem(const ProblemEntry& entry, std::shared_ptr<ProblemFiles> files);
Problem load_problem(const ProblemEntry& entry);

} // namespace judge
