#include "judge/problem/yaml_build.hpp"

#include "judge/base/display.hpp"
#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>
#include <sstream>

namespace judge {
namespace {

template <typename Read>
auto read_by_language(const yaml::Node& node, Problem& problem, const Read& read) {
    std::map<std::string, decltype(read(node))> lists;
    if (!node.is_map()) {
        lists[any_language] = read(node);
        return lists;
    }
    for (const auto& [key, where, value] : node.entries()) {
        const auto language = to_lower(key);
        if (language.empty() || language.starts_with('.') || contains(language, "/")) {
            throw InputError(where, in_quotes(key) + " is no language; write a list of files, or a list for each "
                                                     "language, as in {c: [main.c], java: [Main.java]}");
        }
        lists[language] = read(value);
        if (language != any_language) {
            problem.build.named_languages.emplace(language, where);
        }
    }
    return lists;
}

// Gathers the files of one list. They are named from the folder that holds all its entries.
class GivenFileReader {
public:
    GivenFileReader(const yaml::Node& list, Problem& problem) : list_(list), problem_(problem) {}

    std::vector<SourceFile> read() && {
        std::vector<fs::path> entries;
        for (const auto& item : list_.one_or_more()) {
            std::ranges::copy(paths_named(item), std::back_inserter(entries));
        }
        auto top = entries.empty() ? fs::path() : full_path(entries.front()).parent_path();
        for (const auto& entry : entries) {
            while (!full_path(entry).native().starts_with((top / "").native()) && top.has_relative_path()) {
                top = top.parent_path();
            }
        }
        for (const auto& entry : entries) {
            add(entry, full_path(entry).lexically_relative(top).string());
        }
        return std::move(files_);
    }

private:
    std::vector<fs::path> paths_named(const yaml::Node& item) {
        const auto home = problem_.file.parent_path();
        const auto written = read_path(item);
        auto path = (home / written).lexically_normal();
        path = path.has_filename() ? path : path.parent_path();
        const bool is_pattern = written.find_first_of("*?[") != std::string::npos;
        auto paths = is_pattern ? problem_.files->match(home, written) : std::vector{path};
        if (paths.empty()) {
            item.fail("no file matches " + in_quotes(written));
        }
        for (const auto& found : paths) {
            if (is_inside(problem_.file, found) || is_inside(problem_.reference.path, found)) {
                item.fail(in_quotes(written) + " takes in the problem's own file or its reference, which students "
                                               "would then see; name only the files that they are to get");
            }
            if (!problem_.files->add(found)) {
                item.fail(fmt::format("there is no file {}", found.string()));
            }
        }
        return paths;
    }

    void add(const fs::path& path, const std::string& name) {
        if (!is_usable_name(name)) {
            list_.fail(fmt::format("the file name {} cannot be used; give it a short, plain one", in_quotes(name)));
        }
        if (fs::is_directory(path)) {
            for (const auto& entry : list_folder(path)) {
                if (!is_clutter(entry.filename()) && is_inside(entry, path)) {
                    add(entry, name + "/" + entry.filename().string());
                }
            }
        } else if (std::ranges::count(files_, name, &SourceFile::name) == 0) {
            bytes_ += problem_.files->size(path);
            if (bytes_ > most_submission_bytes || files_.size() == most_submission_files) {
                list_.fail(fmt::format("this goes past the limit of {} files and {}", most_submission_files,
                                       format_size(most_submission_bytes)));
            }
            files_.push_back({name, std::string(problem_.files->read(path).view())});
        }
    }

    const yaml::Node& list_;
    Problem& problem_;
    std::vector<SourceFile> files_;
    uint64_t bytes_ = 0;
};

ByLanguage<SourceFile> read_given_files(const yaml::Node& node, Problem& problem) {
    return read_by_language(node, problem,
                            [&](const yaml::Node& list) { return GivenFileReader(list, problem).read(); });
}

// Text that is no list is a command line.
std::vector<std::string> read_flags(const yaml::Node& node) {
    if (node.is_list()) {
        for (const auto& item : node.items()) {
            if (trim(item.text()).empty() || (contains(item.text(), " -") && !item.is_quoted())) {
                item.fail("expected one flag; put commas between flags, as in [-Wall, -Werror]");
            }
        }
        return node.texts();
    }
    std::istringstream line(node.text());
    return {std::istream_iterator<std::string>(line), {}};
}

std::string read_made_program(const yaml::Node& node) {
    auto name = node.is_map() || node.is_list() ? "" : fs::path(trim(node.text())).lexically_normal().string();
    if (!is_usable_name(name) || name.starts_with('-') || name == "true" || name == "false" ||
        name.find_first_of(" =") != std::string::npos) {
        node.fail("expected the name of the program that make builds, as in 'make: lists'");
    }
    return name;
}

std::string given_files_as_yaml(const std::string& key, const ByLanguage<SourceFile>& lists, const fs::path& folder) {
    std::string text;
    for (const auto& [language, files] : lists) {
        const auto place = lists.size() == 1 ? key : fmt::format("{}/{}", key, language);
        std::set<std::string> entries;
        for (const auto& [name, content] : files) {
            write_file(folder / place / name, content);
            entries.insert(fmt::format("{}/{}", place, split(name, '/').front()));
        }
        text +=
            fmt::format("  {}: {}\n", yaml_text(language), Json::strings({entries.begin(), entries.end()}).compact());
    }
    return text.empty() ? "" : key + ":\n" + text;
}

} // namespace

void read_provided(const yaml::Node& node, Problem& problem) {
    problem.build.provided_at = node.where();
    problem.provided = read_given_files(node, problem);
}

void read_starter_files(const yaml::Node& node, Problem& problem) {
    problem.starter = read_given_files(node, problem);
}

void read_build_settings(const yaml::Node& node, Problem& problem) {
    auto& build = problem.build;
    read_keys(node, {{"flags",
                      [&](const yaml::Node& value) {
                          build.flags_at = value.where();
                          build.flags = read_by_language(value, problem, read_flags);
                      }},
                     {"make", [&](const yaml::Node& value) {
                          build.make_at = value.where();
                          build.make = read_made_program(value);
                      }}});
}

std::string write_build_keys(const Problem& problem, const fs::path& folder) {
    // A contest does not hand its included files to the teams.
    if (problem.is_from_contest) {
        return "";
    }
    std::string build = problem.build.make.empty() ? "" : "  make: " + yaml_text(problem.build.make) + "\n";
    build += problem.build.flags.empty() ? "" : "  flags:\n";
    for (const auto& [language, flags] : problem.build.flags) {
        build += fmt::format("    {}: {}\n", yaml_text(language), Json::strings(flags).compact());
    }
    return given_files_as_yaml("provided", problem.provided, folder) +
           given_files_as_yaml("starter", problem.starter, folder) + (build.empty() ? "" : "build:\n" + build);
}

} // namespace judge
