#include "judge/problem/folder_index.hpp"

#include "judge/base/text.hpp"

#include <algorithm>
#include <chrono>
#include <fnmatch.h>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <sys/stat.h>

namespace judge {
namespace {

constexpr size_t fewest_entries_indexed = 32;

// Names, by their first word in lower case.
using FolderIndex = std::multimap<std::string, std::string, std::less<>>;

std::string leading_word(std::string_view text) {
    return to_lower(text.substr(0, std::ranges::find_if_not(text, is_name_character) - text.begin()));
}

std::shared_ptr<const FolderIndex> index_of(const fs::path& folder) {
    using namespace std::chrono_literals;
    struct Kept {
        std::chrono::nanoseconds changed;
        std::shared_ptr<const FolderIndex> index;
    };
    static std::mutex mutex;
    static std::map<std::pair<dev_t, ino_t>, Kept> kept;

    const auto place = folder.empty() ? "." : folder;
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    struct stat status{};
    const bool is_folder = stat(place.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
    const std::pair identity{status.st_dev, status.st_ino};
    const auto changed = std::chrono::seconds(status.st_ctim.tv_sec) + std::chrono::nanoseconds(status.st_ctim.tv_nsec);
    std::unique_lock lock(mutex);
    if (const auto found = kept.find(identity); is_folder && found != kept.end() && found->second.changed == changed) {
        return found->second.index;
    }
    lock.unlock();
    auto index = std::make_shared<FolderIndex>();
    for (const auto& entry : list_folder(place)) {
        index->emplace(leading_word(entry.filename().native()), entry.filename());
    }
    // A further change within one tick of the file system's clock would leave the folder's time as it is.
    const auto tick = status.st_ctim.tv_nsec % 10'000'000 == 0 ? 2000ms : 20ms;
    if (is_folder && index->size() >= fewest_entries_indexed && now > changed + tick) {
        lock.lock();
        kept[identity] = {changed, index};
    }
    return index;
}

std::vector<fs::path> in_natural_order(const fs::path& folder, std::vector<std::string> names) {
    std::ranges::sort(names, natural_less);
    std::vector<fs::path> paths(names.size());
    std::ranges::transform(names, paths.begin(), [&](const std::string& name) { return folder / name; });
    return paths;
}

} // namespace

std::vector<fs::path> entries_starting_with(const fs::path& folder, std::string_view prefix) {
    const auto index = index_of(folder);
    const auto word = leading_word(prefix);
    const auto lower_prefix = to_lower(prefix);
    std::vector<std::string> names;
    for (auto one = index->lower_bound(word); one != index->end() && one->first.starts_with(word); ++one) {
        if (to_lower(one->second).starts_with(lower_prefix)) {
            names.push_back(one->second);
        }
    }
    return in_natural_order(folder, std::move(names));
}

std::vector<fs::path> entries_mentioned_in(const fs::path& folder, std::string_view text) {
    std::set<std::string> words{""};
    for (size_t start = 0; start < text.size();) {
        start += words.insert(leading_word(text.substr(start))).first->size() + 1;
    }
    const auto index = index_of(folder);
    std::vector<std::string> names;
    for (const auto& word : words) {
        for (auto [one, end] = index->equal_range(word); one != end; ++one) {
            if (mentions_word(text, fs::path(one->second).stem().native())) {
                names.push_back(one->second);
            }
        }
    }
    return in_natural_order(folder, std::move(names));
}

std::vector<fs::path> entries_matching(const fs::path& base, const std::string& pattern) {
    const size_t name_start = pattern.rfind('/') + 1;
    const size_t wildcard = pattern.find_first_of("*?[\\");
    if (wildcard == std::string::npos || wildcard <= name_start) {
        return match_paths(base, pattern);
    }
    auto paths =
        entries_starting_with(base / pattern.substr(0, name_start), pattern.substr(name_start, wildcard - name_start));
    std::erase_if(paths,
                  [&](const fs::path& path) { return fnmatch(&pattern[name_start], path.filename().c_str(), 0) != 0; });
    return paths;
}

} // namespace judge
