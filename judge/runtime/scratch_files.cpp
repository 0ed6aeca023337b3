#include "judge/runtime/scratch_files.hpp"

#include "sandbox/descriptor.hpp"
#include "sandbox/shortage.hpp"

#include <fcntl.h>
#include <sys/stat.h>

namespace judge {
namespace {

constexpr int most_depth = 24;

bool copy_tree(const fs::path& from, const fs::path& to, size_t& room, int depth) {
    for (const auto& entry : fs::directory_iterator(from)) {
        const auto target = to / entry.path().filename();
        const auto type = entry.symlink_status().type();
        if (type == fs::file_type::regular) {
            if (entry.file_size() > room) {
                return false;
            }
            room -= entry.file_size();
            fs::copy_file(entry.path(), target);
        } else if (type != fs::file_type::directory) {
            continue;
        } else if (depth == most_depth || !fs::create_directory(target) ||
                   !copy_tree(entry.path(), target, room, depth + 1)) {
            return false;
        }
        fs::permissions(target, static_cast<fs::perms>(0755));
    }
    return true;
}

} // namespace

void put_folder(const fs::path& scratch, const fs::path& name) {
    auto folder = scratch;
    for (const auto& part : name) {
        if (fs::create_directory(folder /= part)) {
            fs::permissions(folder, fs::perms::all);
        }
    }
}

void put_file(const fs::path& scratch, const fs::path& name, std::string_view content) {
    put_folder(scratch, name.parent_path());
    const auto action = "put " + name.string() + " into a sandbox";
    const sandbox::Descriptor file(sandbox::checked(
        open((scratch / name).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600), action));
    sandbox::write_all(file.get(), content, action);
    sandbox::checked(fchmod(file.get(), 0777), action);
}

bool take_files(const fs::path& scratch, const fs::path& destination, size_t most_bytes) {
    return copy_tree(scratch, destination, most_bytes, 0);
}

FileOut take_file(const fs::path& scratch, const fs::path& name, size_t most_bytes) {
    sandbox::Descriptor file(
        sandbox::checked(open(scratch.c_str(), O_RDONLY | O_CLOEXEC), "read what a program wrote"));
    for (const auto& part : name) {
        const int next = openat(file.get(), part.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        sandbox::checked(next < 0 && sandbox::is_shortage(errno) ? -1 : 0, "read what a program wrote");
        if (next < 0) {
            return {errno == ENOENT ? FileOut::State::missing : FileOut::State::not_regular};
        }
        file = sandbox::Descriptor(next);
    }
    struct stat status{};
    if (fstat(file.get(), &status) < 0 || !S_ISREG(status.st_mode)) {
        return {FileOut::State::not_regular};
    }
    const auto size = static_cast<size_t>(status.st_size);
    std::string content(std::min(size, most_bytes), '\0');
    content.resize(sandbox::checked(read(file.get(), content.data(), content.size()), "read what a program wrote"));
    return {size > most_bytes ? FileOut::State::too_large : FileOut::State::present, std::move(content)};
}

} // namespace judge
