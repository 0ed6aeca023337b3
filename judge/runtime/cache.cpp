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

// Ends every file, so that one that a power cut left short is not taken for an answer.
std::string trailer(size_t size) {
    return fmt::format("\n{:015}", size);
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

bool evict(const fs::path& path) {
    const auto entry = open_entry(path);
    const auto doomed = path.parent_path() / (std::string(draft_prefix) + random_word());
    if (flock(entry.get(), LOCK_EX | LOCK_NB) < 0 || rename(path.c_str(), doomed.c_str()) < 0) {
        return false;
    }
    std::error_code ignored;
    fs::remove_all(doomed, ignored);
    return true;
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
    const size_t size = stored.view().size() - std::min(stored.view().size(), trailer(0).size());
    if (!stored.view().ends_with(trailer(size))) {
        return std::nullopt;
    }
    mark_used(file);
    return stored.first(size);
}

void Cache::write(const std::string& key, std::string_view content) {
    const auto draft = root_ / (std::string(draft_prefix) + random_word());
    const auto action = "write to the cache in " + root_.string();
    const Descriptor file(sandbox::checked(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600), action));
    try {
        sandbox::write_all(file.get(), content, action);
        sandbox::write_all(file.get(), trailer(content.size()), action);
        fs::rename(draft, root_ / key);
    } catch (...) {
        unlink(draft.c_str());
        throw;
    }
    note_added(content.size() + block_size);
}

std::optional<CachedFolder> Cache::find_folder(const std::string& key) {
    const auto path = root_ / key;
    auto folder = open_entry(path);
    struct stat held{};
    struct stat named{};
    // Another judge may have evicted it between the open and the lock.
    if (!folder || (flock(folder.get(), LOCK_SH) < 0 && errno != ENOLCK) || fstat(folder.get(), &held) < 0 ||
        stat(path.c_str(), &named) < 0 || held.st_ino != named.st_ino) {
        return std::nullopt;
    }
    mark_used(folder);
    return CachedFolder{path, std::make_shared<const Descriptor>(std::move(folder))};
}

CachedFolder Cache::make_folder(const std::string& key, const std::function<void(const fs::path&)>& fill) {
    const auto draft = root_ / (std::string(draft_prefix) + random_word());
    fs::create_directory(draft);
    const auto lock = std::make_shared<const Descriptor>(open_entry(draft));
    flock(lock->get(), LOCK_SH);
    std::error_code ignored;
    try {
        // Programs may run as another user.
        fs::permissions(draft, static_cast<fs::perms>(0755));
        fill(draft);
        const size_t bytes = space_taken(draft);
        while (rename(draft.c_str(), (root_ / key).c_str()) < 0) {
            sandbox::checked(errno == ENOTEMPTY || errno == EEXIST ? 0 : -1, "write to the cache in " + root_.string());
            if (auto theirs = find_folder(key)) {
                fs::remove_all(draft, ignored);
                return *theirs;
            }
        }
        note_added(bytes);
    } catch (...) {
        fs::remove_all(draft, ignored);
        throw;
    }
    return {root_ / key, lock};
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
    flock(account.get(), LOCK_EX);
    size_t total = sandbox::leading_number(sandbox::read_text(root_ / ".added")) + added;
    if (total > size_ / 10) {
        trim();
        total = 0;
    }
    sandbox::write_all(account.get(), fmt::format("{:020}", total), "write to the cache in " + root_.string());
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
