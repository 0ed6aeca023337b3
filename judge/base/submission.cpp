#include "judge/base/submission.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <array>

namespace judge {
namespace {

using Wanted = std::function<bool(const std::string&)>;

constexpr size_t most_other_files = 20'000;

struct Gathered {
    std::vector<fs::path> wanted;
    // The same files twice: by their paths, and by their names in the folder that was given.
    std::vector<fs::path> other_paths;
    std::vector<FoundFile> others;
};

void gather(const fs::path& folder, const fs::path& top, const Wanted& wanted, Gathered& found) {
    for (const auto& entry : list_folder(folder)) {
        if (found.wanted.size() > most_submission_files || is_clutter(entry.filename())) {
            continue;
        }
        std::error_code ignored;
        const auto is_own_file = [&] { return fs::is_regular_file(entry, ignored) && is_inside(entry, top); };
        if (fs::is_directory(fs::symlink_status(entry))) {
            gather(entry, top, wanted, found);
        } else if (wanted(entry.filename())) {
            if (is_own_file()) {
                found.wanted.push_back(entry);
            }
        } else if (found.others.size() < most_other_files && is_own_file()) {
            found.other_paths.push_back(entry);
            found.others.push_back({entry.lexically_relative(top), fs::file_size(entry, ignored)});
        }
    }
}

fs::path common_folder(const std::vector<fs::path>& files) {
    auto folder = files.front().parent_path();
    for (const auto& file : files) {
        while (!file.native().starts_with((folder / "").native())) {
            folder = folder.parent_path();
        }
    }
    return folder;
}

Submission read_files(const std::vector<fs::path>& files) {
    if (files.size() > most_submission_files) {
        return {.refusal = "The submission has more than " + count_of(most_submission_files, "file") + "."};
    }
    std::vector<fs::path> full_paths;
    size_t bytes = 0;
    for (const auto& file : files) {
        full_paths.push_back(fs::absolute(file).lexically_normal());
        bytes += fs::is_regular_file(file) ? fs::file_size(file) : 0;
    }
    if (bytes > most_submission_bytes) {
        return {.refusal = "The submission is larger than " + format_size(most_submission_bytes) + "."};
    }
    Submission submission;
    const auto top = files.empty() ? fs::path() : common_folder(full_paths);
    for (size_t i = 0; i < files.size(); ++i) {
        auto name = full_paths[i].lexically_relative(top).string();
        if (std::ranges::find(submission.files, name, &SourceFile::name) == submission.files.end()) {
            submission.files.push_back({std::move(name), read_file(files[i], most_submission_bytes)});
        }
    }
    return submission;
}

} // namespace

bool is_clutter(const fs::path& name) {
    constexpr std::array folders{"__macosx", "__pycache__", "node_modules", "venv",       "cmakefiles",
                                 "build",    "target",      "thumbs.db",    "desktop.ini"};
    const auto text = to_lower(name.native());
    return text.starts_with('.') || text.ends_with('~') || text.starts_with("cmake-build-") ||
           text.starts_with("tempcoderunnerfile.") || std::ranges::find(folders, text) != folders.end();
}

bool is_usable_name(std::string_view name) {
    constexpr size_t longest_name = 200;
    constexpr size_t most_folders_deep = 16;
    const auto parts = split(name, '/');
    return name.size() <= longest_name && parts.size() <= most_folders_deep &&
           std::ranges::none_of(parts, [](auto part) { return part.empty() || part == "." || part == ".."; }) &&
           std::ranges::none_of(name, [](char c) { return (c & 0xE0) == 0; });
}

Submission read_submission(const std::vector<fs::path>& paths, const Wanted& wanted, const ChooseMore& choose_more) {
    Gathered found;
    for (const auto& path : paths) {
        std::error_code error;
        if (fs::is_directory(path, error)) {
            gather(path, path, wanted, found);
        } else if (fs::exists(path, error)) {
            found.wanted.push_back(path);
        } else {
            throw InputError({path.string()}, error ? error.message() : "there is no such file or folder");
        }
    }
    auto submission = read_files(found.wanted);
    const auto more = choose_more ? choose_more(submission.files, found.others) : std::vector<size_t>();
    for (const size_t index : more) {
        found.wanted.push_back(found.other_paths[index]);
    }
    return more.empty() ? submission : read_files(found.wanted);
}

} // namespace judge
