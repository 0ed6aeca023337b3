#include "judge/problem/problem_files.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/hash.hpp"
#include "judge/problem/folder_index.hpp"
#include "sandbox/descriptor.hpp"

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>

namespace judge {
namespace {

using FileClock = std::chrono::system_clock;

// That of FAT, the coarsest in use.
constexpr std::chrono::seconds timestamp_precision{2};
// A program that has kept a file open for longer without writing to it is taken to be done.
constexpr std::chrono::seconds longest_pause_of_a_writer{10};

// Editors and interpreters keep rewriting these.
bool is_passed_over(const fs::path& path) {
    const auto name = path.filename().string();
    return name.starts_with('.') || name.ends_with('~') || name == "__pycache__";
}

sandbox::Descriptor open_to_read(const fs::path& path) {
    return sandbox::Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

bool is_on_a_file_server(int descriptor) {
    struct statfs system{};
    fstatfs(descriptor, &system);
    const auto type = static_cast<uint32_t>(system.f_type);
    return type == NFS_SUPER_MAGIC || type == CIFS_SUPER_MAGIC || type == SMB2_SUPER_MAGIC;
}

// The kernel refuses a read lease with EAGAIN while a file is open for writing. Only a file's owner may ask,
// and on a file server it is also refused for want of the server's consent.
bool is_open_for_writing(const fs::path& path) {
    const auto file = open_to_read(path);
    // Whoever opens the file while the lease lasts sends a signal, which must be one that is ignored by default.
    return file && !is_on_a_file_server(file.get()) && fcntl(file.get(), F_SETSIG, SIGURG) == 0 &&
           fcntl(file.get(), F_SETLEASE, F_RDLCK) < 0 && errno == EAGAIN;
}

// A file server's clock may be ahead of ours, and then says nothing.
bool is_within(FileClock::time_point time, FileClock::duration span, FileClock::time_point now) {
    return time > now - span && time < now + span;
}

} // namespace

ProblemChanged::ProblemChanged(const fs::path& file)
    : std::runtime_error(file.string() + " keeps changing; try again when the problem is no longer being edited") {}

ProblemFiles::Stamp ProblemFiles::stamp_of(const fs::path& path, int descriptor) {
    struct stat status{};
    // A link that leads nowhere is stamped itself.
    if ((descriptor >= 0 ? fstat(descriptor, &status) : stat(path.c_str(), &status)) < 0 &&
        lstat(path.c_str(), &status) < 0) {
        return {};
    }
    if (S_ISDIR(status.st_mode)) {
        Stamp stamp{.mode = status.st_mode};
        Faults reported_by_the_loader;
        reported_by_the_loader.attempt([&] { stamp.listing = list_folder(path); });
        std::erase_if(stamp.listing, is_passed_over);
        return stamp;
    }
    // Unlike the time of modification, no program can set this one back.
    const auto changed = std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec);
    return {status.st_mode, status.st_ino, static_cast<uint64_t>(status.st_size), FileClock::time_point(changed)};
}

void ProblemFiles::add_below(const fs::path& path, const fs::path& bounds, std::vector<fs::path>& above) {
    if (noted_.contains(path.native())) {
        return;
    }
    auto& noted = noted_[path.native()] = {stamp_of(path), FileClock::now()};
    std::error_code gone;
    if (path != bounds && noted.stamp.mode != 0 && fs::is_symlink(path, gone)) {
        const auto leads_back = [&](const fs::path& folder) { return is_inside(folder, path); };
        noted.is_needed = is_inside(path, bounds) && std::ranges::none_of(above, leads_back);
    }
    above.push_back(path);
    for (size_t i = 0; noted.is_needed && i < noted.stamp.listing.size(); ++i) {
        add_below(noted.stamp.listing[i], bounds, above);
    }
    above.pop_back();
}

bool ProblemFiles::add(const fs::path& path, const fs::path& bounds) {
    const std::lock_guard lock(mutex_);
    std::vector<fs::path> above;
    add_below(path, bounds.empty() ? path : bounds, above);
    return noted_.at(path.native()).stamp.mode != 0;
}

void ProblemFiles::watch(const fs::path& path) {
    const std::lock_guard lock(mutex_);
    noted_.emplace(path.native(), Noted{stamp_of(path), FileClock::now(), false});
}

std::vector<fs::path> ProblemFiles::match(const fs::path& base, const std::string& pattern) {
    const std::lock_guard lock(mutex_);
    patterns_.push_back({base, pattern, entries_matching(base, pattern)});
    return patterns_.back().matches;
}

std::vector<ProblemFiles::Entry> ProblemFiles::entries() const {
    const std::lock_guard lock(mutex_);
    std::vector<Entry> entries;
    for (const auto& [path, noted] : noted_) {
        const auto mode = noted.stamp.mode;
        if (noted.is_needed) {
            entries.push_back({path,
                               S_ISDIR(mode)   ? fs::file_type::directory
                               : S_ISREG(mode) ? fs::file_type::regular
                                               : fs::file_type::not_found,
                               (mode & S_IXUSR) != 0});
        }
    }
    return entries;
}

ProblemFiles::Noted ProblemFiles::noted(const fs::path& path) const {
    const std::lock_guard lock(mutex_);
    const auto found = noted_.find(path.native());
    // The loader found it in a folder that did not hold it when that was noted.
    return found != noted_.end() ? found->second : throw ProblemChanged(path);
}

bool ProblemFiles::exists(const fs::path& path) const {
    const auto mode = noted(path).stamp.mode;
    return mode != 0 && !S_ISLNK(mode);
}

uint64_t ProblemFiles::size(const fs::path& path) const {
    return noted(path).stamp.size;
}

// The first content that is seen of a file is this version's.
const std::string& ProblemFiles::settle_hash(const fs::path& path, const Bytes& content) {
    const auto hash = hash_of(content.view());
    content.release_pages();
    const std::lock_guard lock(mutex_);
    auto& known = noted_.at(path.native()).hash;
    if (known && *known != hash) {
        rewritten_ = path;
        throw ProblemChanged(path);
    }
    return known ? *known : known.emplace(hash);
}

Bytes ProblemFiles::copy(const fs::path& path, const Noted& known, Bytes::Storage storage) {
    if (known.held) {
        return *known.held;
    }
    if (origin_ == Origin::fixed) {
        return Bytes::of_fixed_file(path);
    }
    const auto started = FileClock::now();
    const auto file = open_to_read(path);
    const bool is_readable = file && S_ISREG(known.stamp.mode) && stamp_of(path, file.get()) == known.stamp;
    auto content = is_readable ? Bytes::copy_of(file.get(), storage) : Bytes();
    if (stamp_of(path, file.get()) != known.stamp) {
        throw ProblemChanged(path);
    }
    if (!is_readable) {
        read_file(path); // It says why, unless the file has just come back.
        throw ProblemChanged(path);
    }
    // A further write so soon after the last might leave the stamp as it is, so then the content has to tell.
    if (is_within(known.stamp.changed, timestamp_precision, known.confirmed_at.value_or(known.noted_at))) {
        settle_hash(path, content);
        const std::lock_guard lock(mutex_);
        noted_.at(path.native()).confirmed_at = started;
    }
    return content;
}

Bytes ProblemFiles::read(const fs::path& path) {
    return copy(path, noted(path), Bytes::Storage::memory);
}

std::string ProblemFiles::hash(const fs::path& path) {
    if (const auto known = noted(path).hash) {
        return *known;
    }
    const auto content = read(path);
    const auto settled = noted(path).hash;
    return settled ? *settled : settle_hash(path, content);
}

void ProblemFiles::hold() {
    for (const auto& entry : entries()) {
        Faults reported_when_it_is_needed;
        reported_when_it_is_needed.attempt([&] {
            if (entry.type == fs::file_type::regular) {
                auto content = copy(entry.path, noted(entry.path), Bytes::Storage::disk);
                const std::lock_guard lock(mutex_);
                noted_.at(entry.path.native()).held = std::move(content);
            }
        });
    }
}

std::optional<fs::path> ProblemFiles::first_change() const {
    const std::lock_guard lock(mutex_);
    if (origin_ == Origin::fixed || rewritten_) {
        return rewritten_;
    }
    for (const auto& [path, noted] : noted_) {
        if (stamp_of(path) != noted.stamp) {
            return path;
        }
    }
    for (const auto& [base, pattern, matches] : patterns_) {
        if (entries_matching(base, pattern) != matches) {
            return base / pattern;
        }
    }
    return std::nullopt;
}

void ProblemFiles::require_current() const {
    if (const auto changed = first_change()) {
        throw ProblemChanged(*changed);
    }
}

bool ProblemFiles::is_fresh() const {
    const std::lock_guard lock(mutex_);
    return std::ranges::any_of(noted_, [](const auto& entry) {
        return is_within(entry.second.stamp.changed, longest_pause_of_a_writer, entry.second.noted_at);
    });
}

std::optional<fs::path> ProblemFiles::file_being_written() const {
    const std::lock_guard lock(mutex_);
    const auto now = FileClock::now();
    for (const auto& [path, noted] : noted_) {
        if (S_ISREG(noted.stamp.mode) && is_within(noted.stamp.changed, longest_pause_of_a_writer, now) &&
            is_open_for_writing(path)) {
            return path;
        }
    }
    return std::nullopt;
}

std::chrono::nanoseconds ProblemFiles::time_to_settle() const {
    const std::lock_guard lock(mutex_);
    const auto now = FileClock::now();
    std::chrono::nanoseconds longest{};
    for (const auto& [path, noted] : noted_) {
        if (is_within(noted.stamp.changed, quiet_after_an_edit, now)) {
            longest = std::max(longest, noted.stamp.changed + quiet_after_an_edit - now);
        }
    }
    return longest;
}

} // namespace judge
