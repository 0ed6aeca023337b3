#include "judge/batch/layout.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace judge::batch {
namespace {

struct Platform {
    const char* id;
    const char* description;
    PathReader (*reader)(const Top&);
};

// The more telling a platform's names, the earlier it is tried.
constexpr std::array<Platform, 6> platforms{{{"moodle", "a Moodle download", moodle_reader},
                                             {"blackboard", "a Blackboard download", blackboard_reader},
                                             {"brightspace", "a Brightspace download", brightspace_reader},
                                             {"gradescope", "a Gradescope export", gradescope_reader},
                                             {"canvas", "a Canvas download", canvas_reader},
                                             {"repositories", "cloned repositories", repositories_reader}}};
constexpr size_t most_wrapping_folders = 4;

Top top_at(const Inventory& inventory, const std::string& prefix, const LayoutOptions& options) {
    Top top{inventory, prefix, {}, options.problem_ids};
    for (const auto& entry : inventory.entries()) {
        if (!entry.path.starts_with(prefix) || entry.kind == Entry::Kind::stray) {
            continue;
        }
        const auto [name, rest] = first_and_rest(std::string_view(entry.path).substr(prefix.size()));
        if (rest.empty() && entry.kind == Entry::Kind::clutter) {
            continue;
        }
        auto& item = top.items[std::string(name)];
        item.entry = rest.empty() ? &entry : item.entry;
        item.is_folder = item.is_folder || !rest.empty() || entry.kind == Entry::Kind::folder;
        item.has_git = item.has_git || rest == ".git";
    }
    return top;
}

bool may_be_work(std::string_view name, const Top::Item& item, const LayoutOptions& options) {
    return item.is_folder || is_archive_name(name) || is_source_name(name, options.source_extensions);
}

// Whether at least half of what could be somebody's work has the platform's names.
bool fits(const Top& top, const PathReader& read, const LayoutOptions& options) {
    size_t fitting = 0;
    size_t others = 0;
    for (const auto& [name, item] : top.items) {
        if (const auto claim = read(name)) {
            fitting += claim->students.empty() ? 0 : 1;
        } else {
            others += may_be_work(name, item, options) ? 1 : 0;
        }
    }
    return fitting > 0 && fitting >= others;
}

std::optional<std::string> only_folder(const Top& top, const LayoutOptions& options) {
    const auto is_work = [&](const auto& item) { return may_be_work(item.first, item.second, options); };
    const auto found = std::ranges::find_if(top.items, is_work);
    if (std::ranges::count_if(top.items, is_work) != 1 || !found->second.is_folder) {
        return std::nullopt;
    }
    return found->first;
}

// The key of the problem that a file or folder is named after, or "".
std::string problem_named(std::string_view name, const LayoutOptions& options) {
    const auto key = name_key(stem_of(restored_name(name)));
    return std::ranges::find(options.problem_ids, key, name_key) == options.problem_ids.end() ? "" : key;
}

// A class may hold a stray template or model solution, so one telling name among many is not enough.
bool is_one_students(const Top& top, const LayoutOptions& options) {
    size_t work = 0;
    size_t telling = 0;
    for (const auto& [name, item] : top.items) {
        const auto stem = to_lower(stem_of(name));
        if (may_be_work(name, item, options)) {
            ++work;
            telling +=
                stem == "main" || stem == "src" || stem == "solution" || !problem_named(name, options).empty() ? 1 : 0;
        }
    }
    return telling > 0 && 3 * telling >= work;
}

// Whether the one folder around `inner` holds a class.
bool wraps_a_class(const Top& inner, const LayoutOptions& options) {
    size_t students = 0;
    size_t folders = 0;
    for (const auto& [name, item] : inner.items) {
        folders += item.is_folder ? 1 : 0;
        students += item.is_folder || (options.one_problem && may_be_work(name, item, options)) ? 1 : 0;
    }
    // Packing a class's folder puts that folder in the archive.
    if (inner.inventory.is_archive()) {
        return students > 1 || folders > 0;
    }
    std::map<std::string, std::set<std::string_view>> folders_by_problem;
    for (const auto& entry : inner.inventory.entries()) {
        const auto problem = problem_named(base_name(entry.path), options);
        if (entry.path.starts_with(inner.prefix) && !problem.empty()) {
            folders_by_problem[problem].insert(
                first_and_rest(std::string_view(entry.path).substr(inner.prefix.size())).first);
        }
    }
    return std::ranges::any_of(folders_by_problem, [](const auto& each) { return each.second.size() > 1; });
}

PathReader plain_reader(const Top& top, const LayoutOptions& options) {
    return [items = top.items, options](std::string_view path) -> std::optional<Claim> {
        const auto [first, rest] = first_and_rest(path);
        const auto item = items.find(first);
        if (item == items.end()) {
            return std::nullopt;
        }
        const bool is_source = is_source_name(first, options.source_extensions);
        const auto* entry = item->second.entry;
        if (item->second.is_folder || (!is_source && entry->kind == Entry::Kind::refused)) {
            const std::string name(without_archive_extension(first));
            return Claim{{{name, name}}, std::string(is_archive_name(first) ? path : rest)};
        }
        if (!is_source || !options.one_problem) {
            return std::nullopt;
        }
        // "ann (1).py" may be another Ann, so only the extensions go.
        std::string name(stem_of(first));
        name = extension_of(name) == extension_of(restored_name(first)) ? std::string(stem_of(name)) : name;
        return Claim{{{name, name}}, std::string(first)};
    };
}

} // namespace

std::pair<std::string_view, std::string_view> first_and_rest(std::string_view path) {
    const auto slash = path.find('/');
    return {path.substr(0, slash), slash == std::string_view::npos ? "" : path.substr(slash + 1)};
}

std::vector<std::string> layout_ids() {
    std::vector<std::string> ids{"plain"};
    for (const auto& platform : platforms) {
        ids.emplace_back(platform.id);
    }
    return ids;
}

Layout recognise_layout(const Inventory& inventory, const LayoutOptions& options) {
    std::vector<Top> tops{top_at(inventory, "", options)};
    while (const auto folder = only_folder(tops.back(), options)) {
        if (tops.size() > most_wrapping_folders) {
            break;
        }
        tops.push_back(top_at(inventory, tops.back().prefix + *folder + "/", options));
    }
    if (!options.pattern.empty()) {
        const auto read = pattern_reader(options.pattern);
        for (const auto& top : tops) {
            if (std::ranges::any_of(inventory.entries(), [&](const Entry& entry) {
                    return entry.path.starts_with(top.prefix) && read(entry.path.substr(top.prefix.size()));
                })) {
                return {"pattern", "names like " + options.pattern, top.prefix, read};
            }
        }
        throw InputError({inventory.path().string()}, "nothing here has a name like " + options.pattern);
    }
    for (const auto& top : tops) {
        for (const auto& platform : platforms) {
            if (!options.layout.empty() && options.layout != platform.id) {
                continue;
            }
            auto read = platform.reader(top);
            const auto is_claimed = [&](const auto& item) { return read(item.first).has_value(); };
            if (options.layout.empty() ? fits(top, read, options) : std::ranges::any_of(top.items, is_claimed)) {
                return {platform.id, platform.description, top.prefix, std::move(read)};
            }
        }
    }
    if (!options.layout.empty() && options.layout != "plain") {
        throw InputError({inventory.path().string()}, "nothing here is named as in the layout " + options.layout);
    }
    size_t level = 0;
    for (size_t inner = 1; inner < tops.size() && !is_one_students(tops[inner], options); ++inner) {
        level = wraps_a_class(tops[inner], options) ? inner : level;
    }
    return {"plain", options.one_problem ? "a file or folder for each student" : "a folder for each student",
            tops[level].prefix, plain_reader(tops[level], options)};
}

} // namespace judge::batch
