#include "judge/service/catalog.hpp"

#include "judge/base/encoding.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/service/problem_version.hpp"
#include "sandbox/shortage.hpp"

#include <algorithm>
#include <condition_variable>
#include <fmt/format.h>
#include <utility>

namespace judge::service {
namespace {

// What broke a problem may be the host, so it is tried again now and then.
constexpr std::chrono::seconds between_retries{5};

bool have_same_paths(const std::vector<ProblemEntry>& left, const std::vector<ProblemEntry>& right) {
    return std::ranges::equal(left, right, {}, &ProblemEntry::path, &ProblemEntry::path);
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
    try {
        return examples_.get(locale, [&] { return grader.harness().examples(locale, warn); });
    } catch (const std::runtime_error& error) {
        if (!sandbox::is_shortage(error)) {
            warn(std::string("the examples cannot be shown: ") + error.what());
        }
        static const std::vector<Example> none;
        return none;
    }
}

std::string LoadedProblem::warning() {
    const std::lock_guard lock(mutex_);
    return warning_;
}

std::string LoadedProblem::version() {
    const std::lock_guard lock(version_mutex_);
    if (version_.empty()) {
        version_ = version_of(problem);
    }
    return version_;
}

std::string LoadedProblem::why_incomplete() const {
    const auto can_run = [&](const Test& test) { return grader.harness().can_run(test); };
    const auto is_whole = [&](const Group& group) { return std::ranges::all_of(group.tests, can_run); };
    return std::ranges::all_of(problem.groups, is_whole)
               ? ""
               : fmt::format("the reference {} is absent, so some tests cannot run", problem.reference.path.string());
}

std::string CatalogEntry::present_version() const {
    try {
        if (is_being_edited) {
            loaded->problem.files->require_current();
        }
        return loaded->version();
    } catch (const ProblemChanged&) {
        return "being edited";
    }
}

Catalog::Catalog(Runtime& runtime, Course course, LivePlan& plan, store::Timetable& timetable, Log log)
    : runtime_(runtime), course_(std::move(course)), plan_(plan), timetable_(timetable), log_(std::move(log)) {
    std::ignore = course_.entries();
    refresh();
    for (const auto& [key, id] : missing()) {
        log_(fmt::format("warning: {} is no longer in the course; its grades are kept", id));
    }
    for (const auto& file : misnamed()) {
        log_(fmt::format("warning: {} is not read, and may be a misnamed problem", file.string()));
    }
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
    const auto found = place_of_key_.find(key);
    return found == place_of_key_.end() ? std::nullopt : std::optional(watched_[found->second].listing);
}

// The usual case, whose cost does not grow with the course.
bool Catalog::is_as_listed(const std::string& key) {
    std::unique_lock lock(mutex_);
    const auto found = place_of_key_.find(key);
    if (found == place_of_key_.end() || !fault_.empty()) {
        return false;
    }
    const auto watched = watched_[found->second];
    lock.unlock();
    try {
        return watched.listing.loaded && !watched.listing.is_being_edited && watched.files->is_current() &&
               !watched.files->file_being_written();
    } catch (const std::exception&) {
        return false;
    }
}

std::optional<CatalogEntry> Catalog::find_fresh(std::string_view id) {
    if (const auto key = fold_case(id); !is_as_listed(key)) {
        refresh(key);
    }
    return find(id);
}

std::vector<store::SeenProblem> Catalog::missing() const {
    const std::lock_guard lock(mutex_);
    return missing_;
}

std::vector<fs::path> Catalog::misnamed() const {
    try {
        return course_.misnamed();
    } catch (const std::runtime_error&) {
        return {};
    }
}

std::vector<std::string> Catalog::unserved() const {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> keys;
    for (const auto& watched : watched_) {
        if (!watched.listing.loaded) {
            keys.push_back(watched.listing.key);
        }
    }
    for (const auto& seen : missing_) {
        keys.push_back(seen.key);
    }
    return keys;
}

bool Catalog::drop(std::string_view id, const store::Cause& cause) {
    const auto key = fold_case(id);
    refresh(key);
    if (std::ranges::count(missing(), key, &store::SeenProblem::key) == 0) {
        return false;
    }
    timetable_.drop(key, cause);
    refresh(key);
    return true;
}

std::string Catalog::fault() const {
    const std::lock_guard lock(mutex_);
    return fault_;
}

Catalog::Watched Catalog::load(const std::vector<ProblemEntry>& entries, const Watched* old) {
    Watched watched{.listing = old != nullptr ? old->listing : CatalogEntry(),
                    .entries = entries,
                    .files = std::make_shared<ProblemFiles>(),
                    .is_first_version = old == nullptr};
    if (!entries.empty()) {
        const auto& entry = entries.front();
        try {
            watched.listing.id = entry.id;
            watched.listing.key = fold_case(entry.id);
            if (entries.size() > 1) {
                throw InputError({entries[1].path.string()}, entry.path.string() + " has the same id");
            }
            watched.listing.loaded = std::make_shared<LoadedProblem>(runtime_, entry, watched.files);
            watched.listing.fault.clear();
            if (const auto cause = watched.listing.loaded->why_incomplete(); !cause.empty()) {
                log_(fmt::format("warning: {} gives no scores: {}", entry.id, cause));
            }
        } catch (const std::exception& error) {
            watched.fault = error.what();
            watched.is_host_at_fault = sandbox::is_shortage(error);
        }
    }
    watched.loaded_at = std::chrono::steady_clock::now();
    return watched;
}

// `entries` are those with one id.
Catalog::Watched Catalog::look_at(const std::vector<ProblemEntry>& entries, const Watched* old) {
    const auto now = std::chrono::steady_clock::now();
    const bool is_unchanged = old != nullptr && have_same_paths(old->entries, entries) && old->files->is_current() &&
                              (old->fault.empty() || now < old->loaded_at + between_retries);
    auto watched = is_unchanged ? *old : load(entries, old);
    auto& listing = watched.listing;
    // A file that has only been removed so far leaves no time behind, so every new version has to last a moment.
    listing.is_being_edited = (!watched.is_first_version && now < watched.loaded_at + quiet_after_an_edit) ||
                              watched.files->time_to_settle().count() > 0 || watched.files->file_being_written() ||
                              watched.is_host_at_fault;
    if (!watched.fault.empty() && (!listing.is_being_edited || !listing.loaded)) {
        listing.loaded.reset();
        if (std::exchange(listing.fault, watched.fault) != watched.fault) {
            log_(fmt::format("{} is broken, and is not served:\n{}", listing.id, watched.fault));
        }
    }
    return watched;
}

std::vector<Catalog::Watched> Catalog::look_at_course(const std::optional<std::string>& only_key) {
    std::vector<std::string> keys;
    std::map<std::string, std::vector<ProblemEntry>> entries;
    for (auto& entry : course_.entries()) {
        auto key = fold_case(entry.id);
        entries[key].push_back(std::move(entry));
        if (entries[key].size() == 1) {
            keys.push_back(std::move(key));
        }
    }
    present_ = {keys.begin(), keys.end()};
    // One that has gone may be about to be written anew.
    for (const auto& old : watched_) {
        if (!entries.contains(old.listing.key)) {
            keys.push_back(old.listing.key);
        }
    }
    std::vector<Watched> watched;
    for (const auto& key : keys) {
        const auto place = place_of_key_.find(key);
        const auto* old = place == place_of_key_.end() ? nullptr : &watched_[place->second];
        auto one = old != nullptr && only_key && key != *only_key ? *old : look_at(entries[key], old);
        if (old == nullptr) {
            arrivals_[key] = one.listing.id;
        }
        if (!one.entries.empty() || one.listing.is_being_edited) {
            watched.push_back(std::move(one));
        } else {
            log_(fmt::format("warning: {} is no longer in the course; its grades are kept", one.listing.id));
        }
    }
    return watched;
}

void Catalog::note_arrivals() {
    std::vector<store::SeenProblem> arrivals;
    for (const auto& [key, id] : arrivals_) {
        arrivals.push_back({key, id});
    }
    try {
        if (!arrivals.empty()) {
            plan_.admit(present_);
            timetable_.note_seen(arrivals);
        }
        arrivals_.clear();
    } catch (const store::StorageFailure&) { // NOLINT(bugprone-empty-catch): they are served, and noted later.
    }
}

void Catalog::refresh(const std::optional<std::string>& only_key) {
    if (!only_key) {
        plan_.refresh();
    }
    const std::lock_guard refreshing(refresh_mutex_);
    std::string fault;
    try {
        auto watched = look_at_course(only_key);
        note_arrivals();
        std::map<std::string, size_t> place_of_key;
        for (size_t i = 0; i < watched.size(); ++i) {
            place_of_key[watched[i].listing.key] = i;
        }
        auto missing = timetable_.seen();
        std::erase_if(missing, [&](const store::SeenProblem& seen) { return place_of_key.contains(seen.key); });
        const std::lock_guard lock(mutex_);
        watched_.swap(watched);
        place_of_key_.swap(place_of_key);
        missing_.swap(missing);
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
        // This waits for an edit to settle, which is no cost that should make the next pause longer.
        plan_.refresh();
        const auto start = Clock::now();
        refresh();
        pause =
            std::clamp<Clock::duration>(20 * (Clock::now() - start), std::chrono::seconds(1), std::chrono::seconds(10));
    }
}

} // namespace judge::service
