#include "judge/runtime/cache.hpp"

#include "judge/base/diagnostic.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/units.hpp"
#include "sandbox/kernel_files.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <sys/file.h>

namespace judge {
namespace {

using sandbox::Descriptor;

constexpr size_t default_size = 2 * gibibyte;
constexpr size_t block_size = 4096;
constexpr int most_renames = 100;
constexpr std::string_view draft_prefix = "draft-";

size_t configured_size() {
    const char* size = std::getenv("JUDGE_CACHE_SIZE");
    try {
        return size != nullptr && *size != '\0' ? parse_size(size) : default_size;
    } catch (const std::invalid_argument& error) {
        throw InputError({"JUDGE_CACHE_SIZE"}, error.what());
    }
}

// It holds answers, so it is closed to other users.
bool make_private(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    return !error && chmod(folder.c_str(), 0700) == 0 && access(folder.c_str(), W_OK) == 0;
}

// Ends every file, so that one that a power cut left short or full of zeros is not taken for an answer.
std::string trailer(const Bytes& content) {
    return fmt::format("\n{:016x}", checksum_of(content));
}

// A folder's entry holds the folder itself under this name, and its checksum beside it.
constexpr const char* contents_name = "files";
constexpr const char* checksum_name = "checksum";

std::string folder_entry_name(const std::string& key) {
    return key + ".d";
}

Descriptor open_entry(const fs::path& path) {
    return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

// Eviction goes by the time of last access, which is set here whatever the mount's options are.
void mark_used(const Descriptor& entry) {
    const std::array<timespec, 2> times{{{0, UTIME_NOW}, {0, UTIME_OMIT}}};
    futimens(entry.get(), times.data());
}

size_t space_taken(const fs::path& path) {
    struct stat status{};
    size_t bytes = lstat(path.c_str(), &status) == 0 ? static_cast<size_t>(status.st_blocks) * 512 : 0;
    if (S_ISDIR(status.st_mode)) {
        // Looking into a folder must not count as using it.
        const Descriptor folder(open(path.c_str(), O_RDONLY | O_CLOEXEC));
        const std::array<timespec, 2> times{{status.st_atim, {0, UTIME_OMIT}}};
        std::error_code gone;
        for (fs::directory_iterator entry(path, gone), end; !gone && entry != end; entry.increment(gone)) {
            bytes += space_taken(entry->path());
        }
        futimens(folder.get(), times.data());
    }
    return bytes;
}

bool discard(const fs::path& path) {
    const auto doomed = path.parent_path() / (std::string(draft_prefix) + random_word());
    if (rename(path.c_str(), doomed.c_str()) < 0) {
        return false;
    }
    std::error_code ignored;
    fs::remove_all(doomed, ignored);
    return true;
}

bool evict(const fs::path& path) {
    const auto entry = open_entry(path);
    return flock(entry.get(), LOCK_EX | LOCK_NB) == 0 && discard(path);
}

bool is_gone(const fs::path& path) {
    return access(path.c_str(), F_OK) < 0;
}

} // namespace

Cache::Cache() : root_(cache_folder() / "1"), size_(configured_size()) {
    if (!make_private(root_)) {
        root_ = temporary_.emplace().path();
    }
}

Cache::Cache(const fs::path& folder, size_t size) : root_(folder), size_(size) {
    sandbox::checked(make_private(root_) ? 0 : -1, "make the cache " + folder.string());
}

Cache::~Cache() {
    try {
        settle_account();
    } catch (...) { // NOLINT(bugprone-empty-catch): the next judge trims instead
    }
}

std::optional<Bytes> Cache::read(const std::string& key) {
    const auto file = open_entry(root_ / key);
    if (!file) {
        return std::nullopt;
    }
    const auto stored = Bytes::of_descriptor(file.get());
    auto content = stored.first(stored.view().size() - std::min(stored.view().size(), trailer({}).size()));
    if (!stored.view().ends_with(trailer(content))) {
        return std::nullopt;
    }
    mark_used(file);
    return content;
}

// The whole cache may have been deleted since it was last used.
fs::path Cache::new_draft() const {
    if (is_gone(root_)) {
        make_private(root_);
    }
    return root_ / (std::string(draft_prefix) + random_word());
}

void Cache::write(const std::string& key, const Bytes& content) {
    const auto draft = new_draft();
    const auto action = "write to the cache in " + root_.string();
    try {
        const Descriptor file(
            sandbox::checked(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), action));
        sandbox::write_all(file.get(), content.view(), action);
        sandbox::write_all(file.get(), trailer(content), action);
        fs::rename(draft, root_ / key);
        note_added(content.view().size() + block_size);
    } catch (const std::system_error& error) {
        unlink(draft.c_str());
        if (!sandbox::is_shortage(error) && error.code() != std::errc::no_such_file_or_directory) {
            throw;
        }
    }
}

std::optional<CachedFolder> Cache::find_folder(const std::string& key) {
    const auto path = root_ / folder_entry_name(key);
    auto entry = open_entry(path);
    sandbox::checked(!entry && sandbox::is_shortage(errno) ? -1 : 0, "read the cache in " + root_.string());
    struct stat held{};
    struct stat named{};
    // Another judge may have evicted it between the open and the lock.
    if (!entry || (flock(entry.get(), LOCK_SH) < 0 && errno != ENOLCK) || fstat(entry.get(), &held) < 0 ||
        stat(path.c_str(), &named) < 0 || held.st_ino != named.st_ino) {
        return std::nullopt;
    }
    mark_used(entry);
    try {
        if (CachedFolder folder(path / contents_name, std::move(entry));
            folder.checksum() == read_file(path / checksum_name)) {
            return folder;
        }
    } catch (const std::runtime_error& error) {
        if (dynamic_cast<const std::system_error*>(&error) != nullptr) {
            throw;
        }
    }
    // Whoever is using it finds that out, and comes back here.
    discard(path);
    return std::nullopt;
}

CachedFolder Cache::make_folder(const std::string& key, const std::function<void(const fs::path&)>& fill) {
    const auto action = "write to the cache in " + root_.string();
    const auto draft = new_draft();
    const auto path = root_ / folder_entry_name(key);
    fs::create_directory(draft);
    std::error_code ignored;
    try {
        Descriptor lock(sandbox::checked(open(draft.c_str(), O_RDONLY | O_CLOEXEC), action));
        flock(lock.get(), LOCK_SH);
        fs::create_directory(draft / contents_name);
        // Programs may run as another user.
        fs::permissions(draft / contents_name, static_cast<fs::perms>(0755));
        fill(draft / contents_name);
        const CachedFolder made(draft / contents_name, std::move(lock));
        write_file(draft / checksum_name, made.checksum());
        const size_t bytes = space_taken(draft);
        for (int tries = 1; rename(draft.c_str(), path.c_str()) < 0; ++tries) {
            const bool is_taken = errno == ENOTEMPTY || errno == EEXIST || errno == ENOTDIR;
            sandbox::checked(is_taken && tries < most_renames ? 0 : -1, action);
            if (auto theirs = find_folder(key)) {
                fs::remove_all(draft, ignored);
                return *theirs;
            }
        }
        note_added(bytes);
        return made.moved_to(path / contents_name);
    } catch (...) {
        const bool was_deleted = is_gone(draft);
        fs::remove_all(draft, ignored);
        if (was_deleted) {
            throw CacheDamaged();
        }
        throw;
    }
}

void Cache::note_added(size_t bytes) {
    if ((added_ += bytes) > size_ / 50) {
        settle_account();
    }
}

// Measuring the whole cache is slow, so judges keep a shared count of what they added since it was last done.
void Cache::settle_account() {
    const size_t added = added_.exchange(0);
    if (added == 0) {
        return;
    }
    const Descriptor account(open((root_ / ".added").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!account) {
        return;
    }
    flock(account.get(), LOCK_EX);
    size_t total = sandbox::leading_number(sandbox::read_text(root_ / ".added")) + added;
    if (total > size_ / 10) {
        trim();
        total = 0;
    }
    // It is only advice, so a full disk may lose it.
    const auto line = fmt::format("{:020}", total);
    [[maybe_unused]] const ssize_t ignored = ::write(account.get(), line.data(), line.size());
}

CachedFolder Cache::find_or_make_folder(const std::string& key, const std::function<void(const fs::path&)>& fill) {
    const auto found = find_folder(key);
    return found ? *found : make_folder(key, fill);
}

void Cache::trim() {
    struct Entry {
        std::pair<time_t, long> used;
        fs::path path;
        size_t bytes;
    };
    constexpr time_t abandoned_after = 3600;
    std::vector<Entry> entries;
    size_t total = 0;
    for (const auto& found : fs::directory_iterator(root_)) {
        const auto name = found.path().filename().string();
        struct stat status{};
        if (name.starts_with('.') || lstat(found.path().c_str(), &status) < 0) {
            continue;
        }
        if (!name.starts_with(draft_prefix)) {
            entries.push_back(
                {{status.st_atim.tv_sec, status.st_atim.tv_nsec}, found.path(), space_taken(found.path())});
            total += entries.back().bytes;
        } else if (time(nullptr) - status.st_ctime > abandoned_after) {
            evict(found.path());
        }
    }
    std::ranges::sort(entries, {}, &Entry::used);
    // The rest is room for what is added before the next trim.
    for (auto entry = entries.begin(); entry != entries.end() && total > size_ / 10 * 8; ++entry) {
        total -= evict(entry->path) ? entry->bytes : 0;
    }
}

} // namespace judge
