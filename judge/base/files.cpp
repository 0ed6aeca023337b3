#include "judge/base/files.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "sandbox/descriptor.hpp"
#include "sandbox/shortage.hpp"

#include <algorithm>
#include <fcntl.h>
#include <glob.h>
#include <sys/stat.h>

namespace judge {
namespace {

void sort_naturally(std::vector<fs::path>& paths) {
    std::ranges::sort(paths, [](const fs::path& a, const fs::path& b) { return natural_less(a.native(), b.native()); });
}

// A file that the host is too short of descriptors to open is not thereby at fault, or absent.
void require_no_shortage(int error_number, const fs::path& path) {
    if (sandbox::is_shortage(error_number)) {
        throw std::system_error(error_number, std::generic_category(), "cannot read " + path.string());
    }
}

} // namespace

std::string read_file(const fs::path& path, size_t limit) {
    const auto unreadable = [&] {
        require_no_shortage(errno, path);
        const auto cause = std::generic_category().message(errno);
        return InputError({path.string()}, "cannot read this file: " + cause);
    };
    const sandbox::Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file || fstat(file.get(), &status) < 0) {
        throw unreadable();
    }
    if (!S_ISREG(status.st_mode)) {
        throw InputError({path.string()},
                         S_ISDIR(status.st_mode) ? "this is a folder, not a file" : "not a regular file");
    }
    if (static_cast<size_t>(status.st_size) > limit) {
        throw InputError({path.string()}, "this file is larger than the limit of " + format_size(limit));
    }
    // Files under /proc claim to be empty, so the size is only a first guess.
    std::string content(std::max<size_t>(status.st_size + 1, 4096), '\0');
    size_t filled = 0;
    while (const ssize_t count = read(file.get(), &content[filled], content.size() - filled)) {
        if (count < 0) {
            throw unreadable();
        }
        filled += count;
        if (filled == content.size()) {
            content.resize(2 * filled);
        }
    }
    content.resize(filled);
    return content;
}

void write_file(const fs::path& path, std::string_view content) {
    if (path.has_parent_path()) {
        fs::create_directories(path.parent_path());
    }
    const auto action = "write " + path.string();
    const sandbox::Descriptor file(
        sandbox::checked(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666), action));
    sandbox::write_all(file.get(), content, action);
}

void write_file_atomically(const fs::path& path, std::string_view content) {
    const auto draft = path.parent_path() / (".draft-" + random_word());
    try {
        write_file(draft, content);
        fs::rename(draft, path);
    } catch (const std::system_error& error) {
        unlink(draft.c_str());
        throw std::system_error(error.code(), "cannot write " + path.string());
    }
}

std::vector<fs::path> list_folder(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> entries(fs::directory_iterator(folder, error), {});
    require_no_shortage(error.value(), folder);
    if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
        throw InputError({folder.string()}, "cannot read this folder: " + error.message());
    }
    sort_naturally(entries);
    return entries;
}

fs::path full_path(const fs::path& path) {
    return (fs::absolute(path.empty() ? "." : path) / "").lexically_normal().parent_path();
}

bool is_inside(const fs::path& path, const fs::path& folder) {
    std::error_code error;
    const auto inner = fs::weakly_canonical(fs::absolute(path), error) / "";
    const auto outer = error ? fs::path() : fs::weakly_canonical(fs::absolute(folder), error) / "";
    return !error && inner.native().starts_with(outer.native());
}

std::vector<fs::path> match_paths(const fs::path& base, const std::string& pattern) {
    std::string literal_base;
    for (const char c : base.native()) {
        literal_base += contains("*?[\\", {&c, 1}) ? std::string{'\\', c} : std::string{c};
    }
    glob_t found{};
    static thread_local int last_error = 0;
    const auto gives_up = [](const char* /*path*/, int error) {
        return sandbox::is_shortage(last_error = error) ? 1 : 0;
    };
    const int status = glob((fs::path(literal_base) / pattern).c_str(), GLOB_NOSORT, gives_up, &found);
    std::vector<fs::path> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
    require_no_shortage(status == GLOB_ABORTED ? last_error : status == GLOB_NOSPACE ? ENOMEM : 0, base / pattern);
    sort_naturally(paths);
    return paths;
}

TempDir::TempDir(const fs::path& parent) : path_(parent / ("judge-" + random_word())) {
    fs::create_directories(parent);
    sandbox::checked(mkdir(path_.c_str(), 0700), "make a folder in " + parent.string());
}

TempDir::~TempDir() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

} // namespace judge
