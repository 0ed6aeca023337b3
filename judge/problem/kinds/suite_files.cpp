#include "judge/problem/kinds/suite_files.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_suite_files = 2000;
constexpr size_t most_suite_bytes = 64 * mebibyte;

bool lies_below(const fs::path& path, const fs::path& folder) {
    return path.native().starts_with((folder / "").native());
}

} // namespace

bool builds_names_with(std::string_view code, const std::string& extension) {
    constexpr std::array gaps{"*", "}", "%d", "%s", "\"", "'"};
    return !extension.empty() &&
           std::ranges::any_of(gaps, [&](const char* gap) { return contains(code, gap + extension); });
}

bool is_read_unasked(std::string_view name) {
    constexpr std::array<std::string_view, 6> names{"conftest.py",    "__init__.py", "pytest.ini",
                                                    "pyproject.toml", "tox.ini",     "setup.cfg"};
    return std::ranges::count(names, base_name(name)) > 0;
}

SuiteFileReader::SuiteFileReader(Problem& problem)
    : problem_(problem), home_(full_path(problem.file).parent_path()), top_(home_) {}

bool SuiteFileReader::is_the_problems_own(const fs::path& path) const {
    const auto name = path.filename().string();
    return is_inside(problem_.file, path) || is_inside(problem_.reference.path, path) ||
           is_inside(path, problem_.reference.path) || is_inside(path, problem_.known_solutions) ||
           (path.parent_path() == home_ && name.starts_with("statement.")) || fs::exists(path / "problem.yaml");
}

void SuiteFileReader::list_below(const fs::path& path, std::vector<fs::path>& files) const {
    if (!fs::is_directory(path)) {
        files.push_back(path);
        return;
    }
    for (const auto& entry : list_folder(path)) {
        const bool is_link_to_folder = fs::is_symlink(entry) && fs::is_directory(entry);
        if (!is_clutter(entry.filename()) && is_inside(entry, path) && !is_link_to_folder &&
            files.size() <= most_suite_files) {
            list_below(entry, files);
        }
    }
}

std::vector<fs::path> SuiteFileReader::paths_named(const yaml::Node& list) {
    std::vector<fs::path> files;
    for (const auto& item : list.one_or_more()) {
        const auto written = read_path(item);
        const bool is_pattern = written.find_first_of("*?[") != std::string::npos;
        auto paths = is_pattern ? problem_.files->match(home_, written) : std::vector{home_ / written};
        std::erase_if(paths, [&](const fs::path& path) {
            return is_pattern && (is_clutter(path.filename()) || is_the_problems_own(full_path(path)));
        });
        if (paths.empty()) {
            item.fail(fmt::format("no file matches {}; paths start at the folder of this file", in_quotes(written)));
        }
        for (const auto& path : paths) {
            if (!problem_.files->add(full_path(path))) {
                item.fail(
                    fmt::format("there is no file {}; paths start at the folder of this file", in_quotes(written)));
            }
            if (is_the_problems_own(full_path(path))) {
                item.fail(in_quotes(written) + " overlaps the problem's own file or its reference; keep the two apart");
            }
            list_below(full_path(path), files);
        }
    }
    if (files.empty()) {
        list.fail("this names no file");
    }
    return files;
}

void SuiteFileReader::add(const fs::path& file, const yaml::Node& blamed) {
    if (contents_.contains(file)) {
        return;
    }
    while (!lies_below(file, top_)) {
        top_ = top_.parent_path();
    }
    if (!is_usable_name(name_of(file))) {
        blamed.fail(
            fmt::format("the file name {} cannot be used; give it a short, plain one", in_quotes(name_of(file))));
    }
    bytes_ += problem_.files->size(file);
    if (bytes_ > most_suite_bytes || contents_.size() == most_suite_files) {
        blamed.fail(fmt::format("with the files beside it, this goes past the limit of {} files and {}",
                                most_suite_files, format_size(most_suite_bytes)));
    }
    contents_.emplace(file, problem_.files->read(file).view());
}

void SuiteFileReader::add_all_of(const fs::path& path, const yaml::Node& blamed) {
    std::vector<fs::path> files;
    if (problem_.files->add(path)) {
        list_below(path, files);
    }
    for (const auto& file : files) {
        add(file, blamed);
    }
}

void SuiteFileReader::add_mentioned(const std::set<fs::path>& folders, const yaml::Node& blamed) {
    std::vector<fs::path> others;
    for (const auto& folder : folders) {
        std::ranges::copy_if(problem_.files->match(folder, "*"), std::back_inserter(others), [&](const fs::path& path) {
            return !is_clutter(path.filename()) && !contents_.contains(path) && !is_the_problems_own(path);
        });
    }
    std::set<fs::path> searched;
    while (searched.size() < contents_.size()) {
        std::string text;
        for (const auto& [file, content] : contents_) {
            text += searched.insert(file).second && content.size() < mebibyte ? decode_text(content) + "\n" : "";
        }
        std::erase_if(others, [&](const fs::path& path) {
            const auto name = path.filename().string();
            const auto extension = extension_of(name);
            // Other problems may lie in this folder too.
            const bool is_wanted =
                extension == ".yaml" || extension == ".yml" || extension == ".md"
                    ? contains(text, name)
                    : is_read_unasked(name) || mentions_word(text, stem_of(name)) || builds_names_with(text, extension);
            if (is_wanted) {
                add_all_of(path, blamed);
            }
            return is_wanted;
        });
    }
}

// A folder that is for this problem's tests alone is taken whole. Of any other, only what the suite mentions is.
void SuiteFileReader::add_neighbours(const yaml::Node& blamed) {
    std::set<fs::path> own_folders;
    std::set<fs::path> shared_folders{home_};
    for (const auto& [file, content] : contents_) {
        auto own = file.parent_path();
        for (auto folder = own; lies_below(folder, home_); folder = folder.parent_path()) {
            shared_folders.insert(folder);
            const auto name = to_lower(folder.filename().native());
            own = name == "test" || name == "tests" ? folder : own;
        }
        const bool is_own = problem_.file.stem() == "problem" && lies_below(own, home_) && !is_the_problems_own(own);
        (is_own ? own_folders : shared_folders).insert(own);
    }
    for (const auto& folder : own_folders) {
        add_all_of(folder, blamed);
    }
    add_mentioned(shared_folders, blamed);
}

std::vector<SourceFile> SuiteFileReader::files() const {
    std::vector<SourceFile> named;
    named.reserve(contents_.size());
    for (const auto& [file, content] : contents_) {
        named.push_back({name_of(file), content});
    }
    return named;
}

} // namespace judge
