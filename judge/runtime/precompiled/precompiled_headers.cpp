#include "judge/runtime/precompiled/precompiled_headers.hpp"

#include "judge/base/hash.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_remembered = 300;
// In a smaller one they would push out the results, and each other.
constexpr size_t smallest_cache = 500 * mebibyte;

std::string list_of(const HeaderSet& headers) {
    return join({headers.begin(), headers.end()}, " ");
}

std::string key_of(const std::string& compiler, const HeaderSet& headers) {
    return hash_of("precompiled", compiler, list_of(headers));
}

size_t size_of(const fs::path& folder) {
    size_t bytes = 0;
    for (const auto& file : list_folder(folder)) {
        bytes += fs::file_size(file);
    }
    return bytes;
}

} // namespace

// Stored as lines of misses, bytes and headers. It is only advice, so two judges may overwrite each other's.
PrecompiledHeaders::Tallies& PrecompiledHeaders::tallies_of(const std::string& compiler) {
    const auto [entry, is_new] = tallies_.try_emplace(compiler);
    const auto stored = is_new ? cache_.read(hash_of("header tallies", compiler)) : std::nullopt;
    for (const auto line : split_lines(stored ? stored->view() : "")) {
        if (const auto words = split(line, ' '); words.size() > 2) {
            const auto number = [&](size_t i) { return static_cast<size_t>(parse_integer(words[i]).value_or(0)); };
            entry->second[HeaderSet(words.begin() + 2, words.end())] = {number(0), number(1)};
        }
    }
    return entry->second;
}

void PrecompiledHeaders::save(const std::string& compiler) {
    auto& tallies = tallies_of(compiler);
    if (tallies.size() > most_remembered) {
        std::erase_if(tallies, [](const auto& entry) { return entry.second.bytes == 0 && !entry.second.is_claimed; });
    }
    std::string lines;
    for (const auto& [headers, tally] : tallies) {
        lines += fmt::format("{} {} {}\n", tally.misses, tally.bytes, list_of(headers));
    }
    cache_.write(hash_of("header tallies", compiler), lines);
}

std::optional<CachedFolder> PrecompiledHeaders::best_existing(const std::string& compiler, const HeaderSet& headers) {
    std::optional<CachedFolder> best;
    size_t best_bytes = 0;
    for (auto& [candidate, tally] : tallies_of(compiler)) {
        if (tally.bytes <= best_bytes || !std::ranges::includes(headers, candidate)) {
            continue;
        }
        if (auto folder = cache_.find_folder(key_of(compiler, candidate))) {
            best = std::move(folder);
            best_bytes = tally.bytes;
        } else {
            tally = {};
        }
    }
    return best;
}

// `demand` is what is yet to come. A claim that fails stays, so this process does not try again.
std::optional<HeaderRequest> PrecompiledHeaders::claim_next(const HeaderRequest& wish, Demand demand) {
    if (cache_.size() < smallest_cache) {
        return std::nullopt;
    }
    auto& tallies = tallies_of(wish.compiler);
    std::set<HeaderSet> existing;
    for (const auto& [headers, tally] : tallies) {
        demand[headers] += tally.misses;
        if (tally.bytes > 0 || tally.is_claimed) {
            existing.insert(headers);
        }
    }
    auto wanted = worth_precompiling(wish.headers, demand, existing);
    if (wanted.empty()) {
        return std::nullopt;
    }
    tallies[wanted].is_claimed = true;
    for (auto& [headers, tally] : tallies) {
        tally.misses = std::ranges::includes(headers, wanted) ? 0 : tally.misses;
    }
    return HeaderRequest{wish.compiler, std::move(wanted), wish.precompile};
}

std::optional<CachedFolder> PrecompiledHeaders::find(const HeaderRequest& wish) {
    std::unique_lock lock(mutex_);
    auto best = best_existing(wish.compiler, wish.headers);
    auto& tally = tallies_of(wish.compiler)[wish.headers];
    if (tally.bytes > 0) {
        return best;
    }
    ++tally.misses;
    // One at a time, so that they leave the processors to the submissions. A later miss claims the next.
    const bool is_busy =
        background_.valid() && background_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    const auto claim = is_busy ? std::nullopt : claim_next(wish, {});
    save(wish.compiler);
    if (claim && is_in_background_) {
        background_ = std::async(std::launch::async, [this, planned = *claim] { make(planned); });
        return best;
    }
    lock.unlock();
    auto made = claim ? make(*claim) : std::nullopt;
    return made ? made : best;
}

std::vector<HeaderRequest> PrecompiledHeaders::plan(const std::vector<std::optional<HeaderRequest>>& coming) {
    std::map<std::string, Demand> demands;
    std::vector<const HeaderRequest*> distinct;
    for (const auto& wish : coming) {
        if (wish && ++demands[wish->compiler][wish->headers] == 1) {
            distinct.push_back(&*wish);
        }
    }
    // The commonest lists choose first.
    std::ranges::stable_sort(distinct, std::greater(),
                             [&](const HeaderRequest* wish) { return demands[wish->compiler][wish->headers]; });
    const std::lock_guard lock(mutex_);
    std::vector<HeaderRequest> planned;
    for (const auto* wish : distinct) {
        // Looking forgets those that were evicted.
        best_existing(wish->compiler, wish->headers);
        while (auto claim = claim_next(*wish, demands[wish->compiler])) {
            planned.push_back(std::move(*claim));
        }
    }
    return planned;
}

std::optional<CachedFolder> PrecompiledHeaders::make(const HeaderRequest& planned) {
    const auto key = key_of(planned.compiler, planned.headers);
    try {
        // Another judge may have made it, and its record been overwritten.
        auto folder =
            cache_.find_or_make_folder(key, [&](const fs::path& draft) { planned.precompile(planned.headers, draft); });
        const std::lock_guard lock(mutex_);
        tallies_of(planned.compiler)[planned.headers] = {.bytes = size_of(folder.path())};
        save(planned.compiler);
        return folder;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

} // namespace judge
