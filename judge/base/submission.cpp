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

void gather(const fs::path& folder, const fs::path& top, const Wanted& wanted, std::vector<fs::path>& files) {
    for (const auto& entry : list_folder(folder)) {
        if (files.size() > most_submission_files || is_clutter(entry.filename())) {
            continue;
        }
        std::error_code ignored;
        if (fs::is_directory(fs::symlink_status(entry))) {
            gather(entry, top, wanted, files);
        } else if (wanted(entry.filename()) && fs::is_regular_file(entry, ignored) && is_inside(entry, top)) {
            files.push_back(entry);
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

} // namespace

bool is_clutter(const fs::path& name) {
    constexpr std::array folders{"__macosx", "__pycache__", "node_modules", "venv",       "cmakefiles",
                                 "build",    "target",      "thumbs.db",    "desktop.ini"};
    const auto text = to_lower(name.native());
    return text.starts_with('.') || text.ends_with('~') || text.starts_with("cmake-build-") ||
           text.starts_with("tempcoderunnerfile.") || std::ranges::find(folders, text) != folders.end();
}

Submission read_submission(const std::vector<fs::path>& paths, const Wanted& wanted) {
    std::vector<fs::path> files;
    for (const auto& path : paths) {
        std::error_code error;
        if (fs::is_directory(path, error)) {
            gather(path, path, wanted, files);
        } else if (fs::exists(path, error)) {
            files.push_back(path);
        } else {
            throw InputError({path.string()}, error ? error.message() : "there is no such file or folder");
        }
    }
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

} // namespace judge
