#include "judge/batch/problem_names.hpp"

#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/language/code_file.hpp"

#include <algorithm>

namespace judge::batch {

ProblemNames::ProblemNames(const std::vector<std::string>& ids) : ids_(ids) {
    for (const auto& id : ids) {
        ids_by_key_.emplace(name_key(id), id);
    }
}

std::string ProblemNames::named(std::string_view stem) const {
    const auto [first, last] = ids_by_key_.equal_range(name_key(stem));
    // "ex1-12" and "ex11-2" share a key, and then only the exact id will do.
    for (auto each = first; each != last; ++each) {
        if (std::next(first) == last || to_lower(each->second) == to_lower(stem)) {
            return each->second;
        }
    }
    return "";
}

std::string ProblemNames::mentioned(std::string_view stem) const {
    std::vector<std::string> found;
    std::ranges::copy_if(ids_, std::back_inserter(found), [&](const auto& id) { return mentions_problem(stem, id); });
    if (found.empty()) {
        return "";
    }
    // "my-sticks-move" mentions "sticks" only as a part of "sticks-move".
    const auto longest = std::ranges::max(found, {}, &std::string::size);
    return std::ranges::all_of(found, [&](const auto& id) { return mentions_problem(longest, id); }) ? longest : "";
}

std::string ProblemNames::problem_of(std::string_view path) const {
    std::vector<std::string> folders;
    std::vector<std::string> archives;
    for (const auto part : split(folder_of(path), '/')) {
        const auto name = std::string(stem_of(restored_name(std::string(without_archive_extension(part)) + ".x")));
        // Zipping a folder gives "sum.zip/sum/", which says no more than "sum.zip/".
        const bool packed = is_archive_name(part) || (!archives.empty() && archives.back() == name);
        (packed ? archives : folders).push_back(name);
    }
    const std::string stem(stem_of(path));
    auto names = folders;
    names.push_back(stem);
    names.insert(names.end(), archives.rbegin(), archives.rend());
    for (const auto& name : names) {
        if (auto id = named(name); !id.empty()) {
            return id;
        }
    }
    for (const auto& name : names) {
        if (auto id = name == stem && is_test_name(path) ? "" : mentioned(name); !id.empty()) {
            return id;
        }
    }
    return "";
}

} // namespace judge::batch
