#include "judge/problem/icpc/package_files.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::icpc {
namespace {

// What editors, interpreters and operating systems leave behind. Nobody meant it as a part of the package.
bool is_left_by_a_tool(const fs::path& entry) {
    const auto name = entry.filename().string();
    return name.starts_with('.') || name.ends_with('~') || name == "__pycache__" || name == "__MACOSX";
}

bool has_valid_name(const fs::path& entry) {
    // The format's table of languages has this extension, though its rule for names has no plus.
    const auto name = (entry.extension() == ".c++" ? entry.stem() : entry.filename()).string();
    return !name.starts_with('-') &&
           std::ranges::all_of(name, [](char c) { return is_name_character(c) || c == '.' || c == '-'; });
}

void add_misnamed(const fs::path& folder, std::vector<fs::path>& found) {
    constexpr size_t most_found = 30;
    std::error_code error;
    for (const auto& entry : list_folder(folder)) {
        if (is_left_by_a_tool(entry) || found.size() >= most_found) {
            continue;
        }
        if (!has_valid_name(entry)) {
            found.push_back(entry);
        } else if (fs::is_directory(fs::symlink_status(entry, error))) {
            add_misnamed(entry, found);
        }
    }
}

// Contests share one header between their validators, through links that leave each package.
bool is_shared_header(const fs::path& file) {
    std::error_code error;
    const auto extension = fs::canonical(file, error).extension();
    return extension == ".h" || extension == ".hpp";
}

void add_files(const fs::path& path, const fs::path& name, const Package& package, Submission& program) {
    constexpr int most_depth = 20;
    if (program.files.size() >= most_submission_files || std::distance(name.begin(), name.end()) > most_depth) {
        throw InputError({path.string()}, fmt::format("this program goes past the limit of {} files in {} levels",
                                                      most_submission_files, most_depth));
    }
    if (!is_shared_header(path)) {
        check_is_present(path, package);
    }
    if (!fs::is_directory(path)) {
        program.files.push_back({name.string(), with_constants(package, read_file(path, most_submission_bytes))});
        return;
    }
    for (const auto& entry : package_entries(path)) {
        add_files(entry, name / entry.filename(), package, program);
    }
}

} // namespace

std::vector<fs::path> package_entries(const fs::path& folder) {
    auto entries = list_folder(folder);
    std::erase_if(entries, [](const fs::path& entry) { return is_left_by_a_tool(entry) || !has_valid_name(entry); });
    std::ranges::sort(entries, {}, [](const fs::path& entry) {
        const bool is_test = entry.extension() == ".in";
        return std::pair((is_test ? entry.stem() : entry.filename()).string(), is_test);
    });
    return entries;
}

std::vector<Diagnostic> misnamed_files(const fs::path& folder) {
    std::vector<fs::path> found;
    add_misnamed(folder, found);
    std::vector<Diagnostic> remarks;
    remarks.reserve(found.size());
    for (const auto& path : found) {
        remarks.push_back({{path.string()},
                           "this is ignored: a name in a package has only a-z, A-Z, 0-9, '_', '.' and '-', and does "
                           "not start with '-'"});
    }
    return remarks;
}

void check_is_present(const fs::path& file, const Package& package) {
    std::error_code error;
    if (fs::is_symlink(file, error)) {
        const auto target = in_quotes(fs::read_symlink(file).string(), 200);
        if (!fs::exists(file, error)) {
            throw InputError({file.string()},
                             "this links to " + target + ", which is missing; is this copy of the package complete?");
        }
        if (!is_inside(file, package.folder)) {
            throw InputError({file.string()}, "this links to " + target + ", which is outside the package");
        }
    }
    constexpr size_t longest_stand_in = 400;
    if (fs::file_size(file, error) <= longest_stand_in && !error) {
        const auto text = read_file(file);
        if (text.starts_with("version https://git-lfs.") || text.starts_with("/annex/objects/")) {
            throw InputError({file.string()}, "this only stands in for a large file that was never downloaded; run "
                                              "`git lfs pull` or `git annex get`");
        }
    }
}

yaml::Node read_settings_file(const fs::path& file, const Package& package) {
    if (!fs::exists(fs::symlink_status(file))) {
        return yaml::Node({.where = {file.string()}});
    }
    check_is_present(file, package);
    return yaml::parse(with_constants(package, read_file(file, yaml::most_bytes)), file.string(),
                       yaml::Duplicates::keep_last);
}

const yaml::Node* find_setting(const yaml::Node& map, std::initializer_list<std::string_view> keys) {
    for (const auto key : keys) {
        if (const auto* value = map.is_null() ? nullptr : map.find(key); value != nullptr && !value->is_null()) {
            return value;
        }
    }
    return nullptr;
}

std::vector<std::string> read_words(const yaml::Node& node) {
    if (node.is_list()) {
        return node.texts();
    }
    auto text = node.text();
    std::ranges::replace_if(text, is_space, ' ');
    std::vector<std::string> words;
    for (const auto word : split(text, ' ')) {
        if (!word.empty()) {
            words.emplace_back(word);
        }
    }
    return words;
}

void warn_of_other_keys(const yaml::Node& map, const std::vector<std::string>& known, Package& package) {
    try {
        if (!map.is_null()) {
            map.allow_keys(known);
        }
    } catch (const InputError& error) {
        if (!map.is_map()) {
            throw;
        }
        package.warnings.insert(package.warnings.end(), error.diagnostics().begin(), error.diagnostics().end());
    }
}

Submission read_package_program(const fs::path& path, const Package& package) {
    Submission program;
    add_files(path, fs::is_directory(path) ? fs::path() : path.filename(), package, program);
    return program;
}

} // namespace judge::icpc
