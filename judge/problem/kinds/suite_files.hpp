#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/problem.hpp"

#include <set>

namespace judge {

// Gathers the files of a problem's suites, and notes them in the problem. It throws InputError.
class SuiteFileReader {
public:
    explicit SuiteFileReader(Problem& problem);

    // The files that a path, a pattern or a list of them stands for.
    std::vector<fs::path> paths_named(const yaml::Node& list);
    // Takes a file of a suite.
    void add(const fs::path& file, const yaml::Node& blamed);
    // Takes the helpers and the data that lie around those.
    void add_neighbours(const yaml::Node& blamed);

    // From the problem's folder, or from the one above it that holds all the files. Ask when all have been added.
    [[nodiscard]] std::string name_of(const fs::path& file) const { return file.lexically_relative(top_); }
    [[nodiscard]] std::vector<SourceFile> files() const;

private:
    [[nodiscard]] bool is_the_problems_own(const fs::path& path) const;
    void list_below(const fs::path& path, std::vector<fs::path>& files) const;
    void add_all_of(const fs::path& path, const yaml::Node& blamed);
    void add_mentioned(const std::set<fs::path>& folders, const yaml::Node& blamed);

    Problem& problem_;
    fs::path home_;
    fs::path top_;
    std::map<fs::path, std::string> contents_;
    size_t bytes_ = 0;
};

// Whether the code puts together the names of files with this extension, as in "*.txt" or "case%d.txt".
bool builds_names_with(std::string_view code, const std::string& extension);
// Whether pytest reads a file of this name though nothing names it.
bool is_read_unasked(std::string_view name);

} // namespace judge
