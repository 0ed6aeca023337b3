#include "judge/runtime/cached_folder.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <sys/stat.h>

namespace judge {
namespace {

// A larger file counts by its size alone: reading a precompiled header for each source would undo its gain.
constexpr off_t largest_summed = 16 * mebibyte;

} // namespace

CachedFolder::CachedFolder(fs::path folder, sandbox::Descriptor lock) : path_(std::move(folder)) {
    Held held{std::move(lock), {note(".")}};
    try {
        for (const auto& entry : fs::recursive_directory_iterator(path_)) {
            held.files.push_back(note(entry.path().native().substr(path_.native().size() + 1)));
        }
    } catch (const fs::filesystem_error& error) {
        if (sandbox::is_shortage(error)) {
            throw;
        }
        throw CacheDamaged();
    }
    std::ranges::sort(held.files, {}, &Noted::name);
    held_ = std::make_shared<const Held>(std::move(held));
}

CachedFolder::Noted CachedFolder::note(const std::string& name) const {
    struct stat status{};
    if (lstat((path_.native() + "/" + name).c_str(), &status) < 0 || !S_ISREG(status.st_mode)) {
        return {name, status.st_mode};
    }
    return {name, status.st_mode, status.st_size, {status.st_mtim.tv_sec, status.st_mtim.tv_nsec}};
}

std::string CachedFolder::checksum() const {
    Hasher hasher;
    try {
        for (const auto& [name, mode, size, modified] : held_->files) {
            const bool is_summed = S_ISREG(mode) && size <= largest_summed;
            const size_t sum = is_summed ? checksum_of(Bytes(read_file(path_ / name))) : 0;
            hasher.add(name).add(fmt::format("{} {} {}", mode & (S_IFMT | S_IRWXO), size, sum));
        }
    } catch (const InputError&) {
        throw CacheDamaged();
    }
    return hasher.hex();
}

bool CachedFolder::is_intact() const {
    return std::ranges::all_of(held_->files, [&](const Noted& file) { return note(file.name) == file; });
}

void CachedFolder::require_intact() const {
    if (!is_intact()) {
        throw CacheDamaged();
    }
}

CachedFolder CachedFolder::moved_to(fs::path folder) const {
    auto moved = *this;
    moved.path_ = std::move(folder);
    return moved;
}

size_t checksum_of(const Bytes& bytes) {
    constexpr size_t step = 4 * mebibyte;
    size_t sum = 0;
    for (size_t at = 0; at < bytes.view().size(); at += step) {
        sum = 31 * sum + std::hash<std::string_view>()(bytes.view().substr(at, step));
        bytes.release_pages();
    }
    return sum;
}

} // namespace judge
