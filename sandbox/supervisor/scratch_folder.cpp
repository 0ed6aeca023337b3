#include "sandbox/supervisor/scratch_folder.hpp"

#include "sandbox/descriptor.hpp"
#include "sandbox/listing.hpp"

#include <cstdio>
#include <fcntl.h>
#include <set>
#include <sys/stat.h>

namespace sandbox {
namespace {

constexpr int most_depth = 32;

Descriptor open_folder(int parent, const std::string& name) {
    return Descriptor(openat(parent, name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

uint64_t bytes_taken(const struct stat& status) {
    return static_cast<uint64_t>(status.st_blocks) * 512;
}

bool is_input(int descriptors, const std::string& number) {
    constexpr std::string_view input_name = "/memfd:input";
    std::string target(input_name.size(), '\0');
    return readlinkat(descriptors, number.c_str(), target.data(), target.size()) > 0 && target == input_name;
}

void add_use(int folder, int depth, ScratchUse& use) {
    for (const auto& name : names_in(folder)) {
        struct stat status{};
        if (++use.files >= most_scratch_files) {
            return;
        }
        if (fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) < 0) {
            use.files += errno == EACCES ? most_scratch_files : 0;
        } else if (!S_ISDIR(status.st_mode)) {
            use.bytes += bytes_taken(status);
        } else if (const auto inner = open_folder(folder, name); inner && depth < most_depth) {
            add_use(inner.get(), depth + 1, use);
        } else if (inner || errno == EACCES) {
            use.files += most_scratch_files;
        }
    }
}

// Removes a folder's files, and moves the folders in it up to `top`, so that no descent goes deeper than one level.
void dissolve(int top, const std::string& name, uint64_t& moved) {
    fchmodat(top, name.c_str(), 0700, 0);
    const auto folder = open_folder(top, name);
    for (const auto& inner : names_in(checked(folder.get(), "clear the scratch folder"))) {
        if (unlinkat(folder.get(), inner.c_str(), 0) == 0) {
            continue;
        }
        checked(errno == EISDIR ? fchmodat(folder.get(), inner.c_str(), 0700, 0) : -1, "clear the scratch folder");
        while (renameat(folder.get(), inner.c_str(), top, ("moved-" + std::to_string(++moved)).c_str()) < 0) {
            checked(errno == ENOTEMPTY || errno == EEXIST || errno == ENOTDIR ? 0 : -1, "clear the scratch folder");
        }
    }
    checked(unlinkat(top, name.c_str(), AT_REMOVEDIR), "clear the scratch folder");
}

} // namespace

ScratchUse measure_folder(int folder) {
    ScratchUse use;
    add_use(folder, 0, use);
    return use;
}

uint64_t measure_deleted_files(pid_t process) {
    const auto descriptors = open_folder(AT_FDCWD, "/proc/" + std::to_string(process) + "/fd");
    std::set<ino_t> seen;
    uint64_t bytes = 0;
    for (const auto& name : names_in(descriptors.get())) {
        struct stat status{};
        if (fstatat(descriptors.get(), name.c_str(), &status, 0) == 0 && S_ISREG(status.st_mode) &&
            status.st_nlink == 0 && !is_input(descriptors.get(), name) && seen.insert(status.st_ino).second) {
            bytes += bytes_taken(status);
        }
    }
    return bytes;
}

void empty_folder(int folder) {
    uint64_t moved = 0;
    for (auto names = names_in(folder); !names.empty(); names = names_in(folder)) {
        for (const auto& name : names) {
            if (unlinkat(folder, name.c_str(), 0) < 0) {
                checked(errno == EISDIR ? 0 : -1, "clear the scratch folder");
                dissolve(folder, name, moved);
            }
        }
    }
}

} // namespace sandbox
