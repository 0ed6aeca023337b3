#include "judge/service/catalog.hpp"

#include "judge/base/encoding.hpp"
#include "judge/problem/problem_files.hpp"

#include <algorithm>
#include <condition_variable>
#include <fmt/format.h>
#include <utility>

namespace judge::service {
namespace {

// What broke a problem may be the host, so it is tried again now and then.
constexpr std::chrono::seconds between_retries{5};

std::vector<fs::path> paths_of(const std::vector<ProblemEntry>& entries) {
    std::vector<fs::path> paths(entries.size());
    std::ranges::transform(entries, paths.begin(), &ProblemEntry::path);
    return paths;
}

} // namespace

LoadedProblem::LoadedProblem(Runtime& runtime, ProblemEntry found, std::shared_ptr<ProblemFiles> files)
    : entry(std::move(found)), key(fold_case(entry.id)), grader(runtime, load_problem(entry, std::move(files))),
      problem(grader.problem()) {}

const std::vector<Example>& LoadedProblem::examples(const std::string& locale) {
    const auto warn = [&](std::string_view warning) {
        const std::lock_guard lock(mutex_);
        warning_ = warning;
    };
    return examples_.get(locale, [&] {
        try {
            return grader.harness().examples(locale, warn);
        } catch (const std::runtime_error& error) {
            warn(std::string("the examples cannot be shown: ") + error.what());
            return std::vector<Example>();
        }
    });
}

std::string LoadedProblem::warning() {
    const std::lock_guard lock(mutex_);
    return warning_;
}

Catalog::Catalog(Runtime& runtime, Course course, store::Timetable& timetable, Log log)
    : runtime_(runtime), course_(std::move(course)), timetable_(timetable), log_(std::move(log)) {
    std::ignore = course_.entries();
    refresh();
    watcher_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
}

std::vector<CatalogEntry> Catalog::all() const {
    const std::lock_guard lock(mutex_);
    std::vector<CatalogEntry> listings(watched_.size());
    std::ranges::transform(watched_, listings.begin(), &Watched::listing);
    return listings;
}

std::optional<CatalogEntry> Catalog::find(std::string_view id) const {
    const auto key = fold_case(id);
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find_if(watched_, [&](const Watched& one) { return one.listing.key == key; });
    return found == watched_.end() ? std::nullopt : std::optional(found->listing);
}

std::optional<CatalogEntry> Catalog::find_fresh(std::string_view id) {
    refresh(fold_case(id));
    return find(id);
}

std::string Catalog::fault() const {
    const std::lock_guard lock(mutex_);
    return fault_;
}

Catalog::Watched Catalog::load(const std::vector<ProblemEntry>& entries, const Watched* old) {
    Watched watched{.listing = old != nullptr ? old->listing : CatalogEntry(),
                    .paths = paths_of(entries),
                    .files = std::make_shared<ProblemFiles>(),
                    .is_first_version = old == nullptr};
    if (!entries.empty()) {
        const auto& entry = entries.front();
        try {
            watched.listing.id = entry.id;
            watched.listing.key = fold_case(entry.id);
            std::ignore = course_.find(entry.id); // Refuses two problems with one id.
            watched.listing.loaded = std::make_shared<LoadedProblem>(runtime_, entry, watched.files);
            watched.listing.fault.clear();
        } catch (const std::exception& error) {
            watched.fault = error.what();
        }
    }
    watched.loaded_at = std::chrono::steady_clock::now();
    return watched;
}

// `entries` are those with one id.
Catalog::Watched Catalog::look_at(const std::vector<ProblemEntry>& entries, const Watched* old) {
    const auto now = std::chrono::steady_clock::now();
    const bool is_unchanged = old != nullptr && old->paths == paths_of(entries) && old->files->is_current() &&
                              (old->fault.empty() || now < old->loaded_at + between_retries);
    auto watched = is_unchanged ? *old : load(entries, old);
    auto& listing = watched.listing;
    // A file that has only been removed so far leaves no time behind, so every new version has to last a moment.
    listing.is_being_edited = (!watched.is_first_version && now < watched.loaded_at + quiet_after_an_edit) ||
                              watched.files->time_to_settle().count() > 0 || watched.files->file_being_written();
    if (!watched.fault.empty() && (!listing.is_being_edited || !listing.loaded)) {
        listing.loaded.reset();
        if (std::exchange(listing.fault, watched.fault) != watched.fault) {
            log_(fmt::format("{} is broken, and is not served:\n{}", listing.id, watched.fault));
        }
    }
    return watched;
}

void Catalog::refresh(const std::optional<std::string>& only_key) {
    const std::lock_guard refreshing(refresh_mutex_);
    std::string fault;
    try {
        std::vector<std::string> keys;
        std::map<std::string, std::vector<ProblemEntry>> entries;
        for (auto& entry : course_.entries()) {
            auto key = fold_case(entry.id);
            entries[key].push_back(std::move(entry));
            if (entries[key].size() == 1) {
                keys.push_back(std::move(key));
            }
        }
        // One that has gone may be about to be written anew.
        for (const auto& old : watched_) {
            if (!entries.contains(old.listing.key)) {
                keys.push_back(old.listing.key);
            }
        }
        std::vector<Watched> watched;
        std::vector<std::string> arrivals;
        for (const auto& key : keys) {
            const auto old = std::ranges::find(watched_, key, [](const Watched& w) { return w.listing.key; });
            if (old == watched_.end()) {
                watched.push_back(look_at(entries[key], nullptr));
                arrivals.push_back(key);
            } else if (only_key && key != *only_key) {
                watched.push_back(*old);
            } else if (auto one = look_at(entries[key], &*old); !one.paths.empty() || one.listing.is_being_edited) {
                watched.push_back(std::move(one));
            }
        }
        if (!arrivals.empty()) {
            timetable_.note_seen(arrivals);
        }
        const std::lock_guard lock(mutex_);
        watched_.swap(watched);
    } catch (const std::exception& error) {
        fault = error.what();
    }
    const std::lock_guard lock(mutex_);
    if (std::exchange(fault_, fault) != fault && !fault.empty()) {
        log_(fault);
    }
}

// Polls, because inotify hears nothing of changes on a network file system.
void Catalog::watch(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    std::mutex idle;
    std::unique_lock lock(idle);
    std::condition_variable_any alarm;
    Clock::duration pause = std::chrono::seconds(1);
    while (!alarm.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); })) {
        const auto start = Clock::now();
        refresh();
        pause =
            std::clamp<Clock::duration>(20 * (Clock::now() - start), std::chrono::seconds(1), std::chrono::seconds(10));
    }
}

} // namespace judge::service
