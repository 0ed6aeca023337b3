#include "judge/authoring/new_problem.hpp"

#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/course.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

void check_id(const std::string& id) {
    constexpr size_t longest = 100;
    if (id.empty() || id.size() > longest || id.front() == '-' ||
        !std::ranges::all_of(id, [](char c) { return is_name_character(c) || c == '-'; })) {
        throw InputError(fmt::format("{} cannot be a problem's id; use up to {} ASCII letters, digits, - and _, as in "
                                     "sum-of-two",
                                     in_quotes(id), longest));
    }
}

void check_is_free(const fs::path& course, const std::string& id) {
    for (const auto* folder : {"problems", "reference"}) {
        if (fs::exists(course / folder) && !fs::is_directory(course / folder)) {
            throw InputError({(course / folder).string()}, "this is a file, where a course has a folder");
        }
        for (const auto& entry : list_folder(course / folder)) {
            if (to_lower(entry.stem().native()) == to_lower(id)) {
                throw InputError({entry.lexically_normal().string()}, "this already exists; choose another id");
            }
        }
    }
}

std::string title_for(const std::string& id) {
    auto title = replace_all(replace_all(id, "-", " "), "_", " ");
    title.front() = static_cast<char>(std::toupper(title.front()));
    return trim(title).empty() ? id : title;
}

} // namespace

std::vector<fs::path> add_new_problem(const fs::path& course, const std::string& id, const std::string& kind) {
    const std::vector<std::string> kinds{"io", "function", "checker", "interactive"};
    if (std::ranges::find(kinds, kind) == kinds.end()) {
        throw InputError(fmt::format("unknown kind {}; the kinds are {}", in_quotes(kind), join(kinds, ", ")));
    }
    check_id(id);
    check_is_free(course, id);

    const auto data = data_folder("authoring");
    std::vector<fs::path> written;
    const auto write = [&](const fs::path& target, const fs::path& source) {
        write_file(target, replace_all(read_file(source), "@TITLE@", title_for(id)));
        written.push_back(target.lexically_normal());
    };
    for (const auto& file : list_folder(data / "templates" / kind)) {
        const bool is_reference = file.filename() == "reference.cpp";
        write(is_reference ? course / "reference" / (id + ".cpp") : course / "problems" / id / file.filename(), file);
    }
    if (written.empty()) {
        throw std::runtime_error("the templates are missing from " + data.string() + "; install the judge again");
    }
    if (const auto* schema = "problem.schema.json"; !fs::exists(course / schema)) {
        write(course / schema, data / schema);
    }
    std::ranges::sort(written);
    return written;
}

} // namespace judge
