#include "judge/service/problem_version.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/yaml.hpp"
#include "judge/problem/icpc/package.hpp"
#include "judge/problem/problem_files.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

// Sites store these hashes. A change to what goes into them marks every stored score as outdated.
namespace judge::service {
namespace {

// Of a problem's own YAML file, or of a package's problem.yaml.
constexpr std::array<std::string_view, 16> descriptive_keys{
    "title",   "statement",  "author",  "date",         "source",        "tags",     "counterexamples", "name",
    "credits", "source_url", "license", "rights_owner", "embargo_until", "keywords", "version",         "uuid"};
constexpr std::array<std::string_view, 5> package_folders_not_judged_by{"statement", "problem_statement", "submissions",
                                                                        "input_validators", "input_format_validators"};

void add_yaml(Hasher& hasher, const yaml::Node& node, bool is_root) {
    if (node.is_map()) {
        std::map<std::string_view, const yaml::Node*> sorted;
        for (const auto& entry : node.entries()) {
            if (!is_root || std::ranges::count(descriptive_keys, entry.key) == 0) {
                sorted[entry.key] = &entry.value;
            }
        }
        hasher.add(fmt::format("map {}", sorted.size()));
        for (const auto& [key, value] : sorted) {
            add_yaml(hasher.add(key), *value, false);
        }
    } else if (node.is_list()) {
        hasher.add(fmt::format("list {}", node.items().size()));
        for (const auto& item : node.items()) {
            add_yaml(hasher, item, false);
        }
    } else {
        hasher.add(node.is_quoted() ? "quoted" : "plain")
            .add(node.kind() == yaml::Node::Kind::empty ? "" : node.text());
    }
}

// `name` is relative to the problem's folder.
bool is_judged_by(const Problem& problem, const fs::path& name) {
    const auto first = name.begin()->string();
    return problem.package ? std::ranges::count(package_folders_not_judged_by, first) == 0
                           : !first.starts_with("statement.") || !first.ends_with(".md");
}

std::string content_hash(ProblemFiles& files, const fs::path& path, bool holds_settings) {
    std::string hash = "unreadable";
    Faults reported_by_judging;
    reported_by_judging.attempt([&] {
        hash = files.hash(path);
        if (holds_settings) {
            Hasher hasher;
            add_yaml(hasher, yaml::parse(files.read(path).view(), path, yaml::Duplicates::keep_last), true);
            hash = hasher.hex();
        }
    });
    return hash;
}

} // namespace

std::string version_of(const Problem& problem) {
    const auto home = full_path(problem.package ? problem.package->folder : problem.file.parent_path());
    std::map<std::string, std::string> hashes;
    for (const auto& entry : problem.files->entries()) {
        const auto name = full_path(entry.path).lexically_relative(home);
        if (entry.type == fs::file_type::regular && is_judged_by(problem, name)) {
            const bool holds_settings = full_path(entry.path) == full_path(problem.file);
            hashes[holds_settings ? "" : name] = content_hash(*problem.files, entry.path, holds_settings);
        }
    }
    Hasher hasher;
    for (const auto& [name, hash] : hashes) {
        hasher.add(name).add(hash);
    }
    return hasher.hex();
}

} // namespace judge::service
