#include "judge/problem/course.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/icpc/load.hpp"
#include "judge/problem/icpc/zipped.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/problem/yaml_problem.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

bool is_yaml(const fs::path& path) {
    const auto extension = to_lower(path.extension().native());
    return extension == ".yaml" || extension == ".yml";
}

bool is_package(const fs::path& folder) {
    return fs::is_directory(folder / "data/secret") || fs::is_directory(folder / "data/sample");
}

std::optional<ProblemEntry> entry_at(const fs::path& path, const fs::path& course) {
    if (!fs::is_directory(path)) {
        if (path.stem() == "problem" && is_yaml(path) && full_path(path).parent_path().filename() != "problems") {
            return entry_at(path.has_parent_path() ? path.parent_path() : ".", course);
        }
        const bool is_problem = is_yaml(path) || icpc::is_zipped_package(path);
        return is_problem ? std::optional(ProblemEntry{path.stem().string(), path, course}) : std::nullopt;
    }
    const auto id = full_path(path).filename().string();
    if (is_package(path)) {
        return ProblemEntry{id, path, course};
    }
    for (const auto* name : {"problem.yaml", "problem.yml"}) {
        if (fs::exists(path / name)) {
            return ProblemEntry{id, (path / name).lexically_normal(), course};
        }
    }
    return std::nullopt;
}

// Editors and merges leave copies with such endings.
bool is_backup(std::string_view name) {
    return name.starts_with('.') || name.starts_with('#') || name.ends_with('~') || name.ends_with(".orig") ||
           name.ends_with(".bak");
}

bool is_nearly_yaml(const std::string& lower_name) {
    const auto dot = std::min(lower_name.rfind('.'), lower_name.size());
    return contains(lower_name, ".yaml") || contains(lower_name, ".yml") ||
           edit_distance(lower_name.substr(dot), ".yaml") <= 1;
}

// A problem that lies in some course's problems/ belongs to that course, wherever the judge was started.
fs::path course_around(const fs::path& path, const fs::path& fallback) {
    auto folder = fs::is_directory(path) ? path : path.parent_path();
    for (int level = 0; level < 2; ++level, folder /= "..") {
        if (full_path(folder.empty() ? "." : folder).filename() == "problems") {
            return (folder / "..").lexically_normal();
        }
    }
    return fallback;
}

} // namespace

std::vector<ProblemEntry> Course::entries() const {
    const auto problems = (folder_ / "problems").lexically_normal();
    if (!fs::is_directory(problems)) {
        throw InputError({full_path(folder_).string()},
                         "this is not a course, as it has no problems/ folder; name one with --course");
    }
    std::vector<ProblemEntry> found;
    for (const auto& path : list_folder(problems)) {
        const auto name = path.filename().string();
        const bool is_unpacked = icpc::is_zipped_package(path) && fs::is_directory(problems / path.stem());
        if (auto entry = name.starts_with('.') || is_unpacked ? std::nullopt : entry_at(path, folder_)) {
            found.push_back(std::move(*entry));
        }
    }
    return found;
}

std::vector<fs::path> Course::misnamed() const {
    std::vector<fs::path> found;
    for (const auto& path : list_folder((folder_ / "problems").lexically_normal())) {
        if (is_backup(path.filename().native()) || entry_at(path, folder_)) {
            continue;
        }
        for (const auto& file : fs::is_directory(path) ? list_folder(path) : std::vector{path}) {
            const auto name = to_lower(file.filename().native());
            if (is_nearly_yaml(name) || (file != path && name == "problem")) {
                found.push_back(file);
            }
        }
    }
    return found;
}

ProblemEntry Course::find(const std::string& path_or_id) const {
    if (contains(path_or_id, "/") || path_or_id == "." || path_or_id == ".." || is_yaml(path_or_id) ||
        icpc::is_zipped_package(path_or_id)) {
        if (!fs::exists(path_or_id)) {
            throw InputError({path_or_id}, "there is no such problem file or folder");
        }
        const auto entry = entry_at(path_or_id, course_around(path_or_id, folder_));
        if (!entry) {
            throw InputError({path_or_id}, "this is not a problem: expected a .yaml file, a folder with problem.yaml, "
                                           "or an ICPC package");
        }
        return *entry;
    }
    const auto suggest_path = [&] {
        for (const auto* ending : {"", ".yaml", ".yml", ".zip", ".kpp"}) {
            const auto name = path_or_id + ending;
            if (std::error_code absent; fs::exists(name, absent) && entry_at(name, folder_)) {
                throw InputError(fmt::format("no problem has the id {}; for the one that lies here, write {}",
                                             in_quotes(path_or_id), printable_line("./" + name)));
            }
        }
    };
    if (std::error_code absent; !fs::is_directory(folder_ / "problems", absent)) {
        suggest_path();
    }
    std::optional<ProblemEntry> match;
    std::vector<std::string> ids;
    for (auto& entry : entries()) {
        ids.push_back(entry.id);
        if (fold_case(entry.id) != fold_case(path_or_id)) {
            continue;
        }
        if (match) {
            throw InputError({entry.path.string()}, fmt::format("{} has the same id", match->path.string()));
        }
        match = std::move(entry);
    }
    if (!match) {
        suggest_path();
        const auto guess = nearest(path_or_id, ids);
        throw InputError(fmt::format("the course has no problem {}; {}", in_quotes(path_or_id),
                                     guess.empty() ? "`judge list` shows them all" : "did you mean '" + guess + "'?"));
    }
    return *match;
}

std::vector<ProblemEntry> packages_below(const fs::path& folder, const fs::path& course) {
    std::vector<ProblemEntry> found;
    for (const auto* level : {".", "*", "*/*", "*/*/*"}) {
        for (const auto& path : match_paths(folder, level)) {
            std::error_code unreadable;
            const auto is_around = [&](const ProblemEntry& entry) { return is_inside(path, entry.path); };
            if (fs::is_directory(path / "data", unreadable) && is_package(path) &&
                std::ranges::none_of(found, is_around)) {
                found.push_back(*entry_at(path.lexically_normal(), course));
            }
        }
    }
    return found;
}

Problem load_problem(const ProblemEntry& entry, std::shared_ptr<ProblemFiles> files) {
    if (fs::is_directory(entry.path)) {
        return icpc::load_package(entry.path, entry.id, std::move(files));
    }
    if (icpc::is_zipped_package(entry.path)) {
        files->watch(entry.path);
        return icpc::load_package(icpc::unpack_package(entry.path), entry.id, std::move(files));
    }
    return load_yaml_problem(entry, std::move(files));
}

Problem load_problem(const ProblemEntry& entry) {
    return load_problem(entry, std::make_shared<ProblemFiles>());
}

} // namespace judge
