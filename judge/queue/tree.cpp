#include "judge/queue/tree.hpp"

#include "judge/base/hash.hpp"
#include "judge/queue/messages.hpp"

#include <fcntl.h>

namespace judge::queue {
namespace {

constexpr auto folder_kind = "folder";
constexpr auto program_kind = "program";
constexpr auto file_kind = "file";

void fetch_file(Broker& broker, Cache& cache, const std::string& kind, const Chunks& chunks, const fs::path& target) {
    const auto key = hash_of("queued file", kind, chunks);
    const auto folder = cache.find_or_make_folder(key, [&](const fs::path& draft) {
        const auto action = "write to the cache in " + cache.folder().string();
        const sandbox::Descriptor file(sandbox::checked(
            open((draft / "data").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, kind == program_kind ? 0755 : 0644),
            action));
        download(broker, chunks, [&](std::string_view chunk) { sandbox::write_all(file.get(), chunk, action); });
    });
    fs::create_directories(target.parent_path());
    std::error_code cannot_link;
    fs::create_hard_link(folder.path() / "data", target, cannot_link);
    if (cannot_link) {
        fs::copy_file(folder.path() / "data", target);
    }
}

} // namespace

void Tree::add(ProblemFiles& files, const fs::path& root, const fs::path& place) {
    files.hold();
    for (const auto& [path, type, is_executable] : files.entries()) {
        const auto name = place / full_path(path).lexically_relative(full_path(root));
        if (type == fs::file_type::directory) {
            files_[name] = {folder_kind};
        } else if (type == fs::file_type::regular) {
            const auto content = files.read(path);
            files_[name] = {is_executable ? program_kind : file_kind, chunks_of(content.view()), content};
            content.release_pages();
        }
    }
}

std::string Tree::list() const {
    std::vector<std::string> fields;
    for (const auto& [name, file] : files_) {
        fields.insert(fields.end(), {name, std::string(file.kind), file.chunks});
    }
    return pack(fields);
}

void Tree::upload(Broker& broker, Upload how) const {
    if (how == Upload::what_is_absent && is_uploaded(broker, name())) {
        return;
    }
    for (const auto& [name, file] : files_) {
        queue::upload(broker, file.content.view(), how);
        file.content.release_pages();
    }
    // Last, so that whoever finds the list can count on the rest.
    queue::upload(broker, list(), how);
}

CachedFolder fetch_tree(Broker& broker, Cache& cache, const Chunks& name) {
    const auto key = hash_of("queued tree", name);
    if (auto found = cache.find_folder(key)) {
        return *found;
    }
    const auto fields = unpack(download(broker, name));
    return cache.make_folder(key, [&](const fs::path& draft) {
        for (size_t i = 0; i + 2 < fields.size(); i += 3) {
            const auto target = draft / checked_name(fields[i]);
            if (fields[i + 1] == folder_kind) {
                fs::create_directories(target);
            } else {
                fetch_file(broker, cache, fields[i + 1], fields[i + 2], target);
            }
        }
    });
}

} // namespace judge::queue
