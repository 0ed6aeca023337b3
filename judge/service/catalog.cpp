#include "judge/service/catalog.hpp"

#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"

#include <algorithm>
#include <condition_variable>
#include <fmt/core.h>
#include <set>
#include <sys/stat.h>
#include <utility>

namespace judge::service {
namespace {

constexpr int most_folders_deep = 12;
// A broken problem does not say which files elsewhere it needs, so it is tried again now and then.
constexpr store::Time between_retries = 5000;

// Hidden files are passed over, since editors keep rewriting their swap files.
void add_stamp(Hasher& hasher, const fs::path& path, int depth) {
    struct stat status{};
    stat(path.c_str(), &status);
    hasher.add(path.native());
    if (!S_ISDIR(status.st_mode)) {
        hasher.add(
            fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec));
    } else if (depth < most_folders_deep) {
        for (const auto& below : list_folder(path)) {
            if (!below.filename().native().starts_with('.')) {
                add_stamp(hasher, below, depth + 1);
            }
        }
    }
}

std::string stamp_of(const std::vector<fs::path>& paths) {
    Hasher hasher;
    for (const auto& path : paths) {
        add_stamp(hasher, path, 0);
    }
    return hasher.hex();
}

// Its folder, or else its one file.
fs::path home_of(const ProblemEntry& entry) {
    return entry.path.stem() == "problem" && entry.path.parent_path().filename() != "problems"
               ? entry.path.parent_path()
               : entry.path;
}

// What lies in problems/ and is no problem: the tests and statements of those that have no folder.
std::vector<fs::path> loose_files(const Course& course, const std::vector<ProblemEntry>& entries) {
    std::set<fs::path> homes;
    for (const auto& entry : entries) {
        homes.insert(home_of(entry).filename());
    }
    auto paths = list_folder(course.folder() / "problems");
    std::erase_if(paths, [&](const fs::path& path) {
        return homes.contains(path.filename()) || path.filename().native().starts_with('.');
    });
    return paths;
}

std::vector<fs::path> named_elsewhere(const Problem& problem, const fs::path& home) {
    std::set<fs::path> paths{problem.reference.path, problem.checker.value_or(AuthorProgram()).path,
                             problem.interactor.value_or(AuthorProgram()).path};
    std::set<fs::path> test_folders;
    for (const auto& group : problem.groups) {
        for (const auto& test : group.tests) {
            paths.insert({test.input.file, test.answer ? test.answer->file : "",
                          test.generation ? test.generation->program.path : ""});
            test_folders.insert(test.input.file.parent_path());
        }
    }
    // A pattern may come to match more files. But a folder above the problem holds much else that changes.
    std::erase_if(test_folders, [&](const fs::path& folder) { return folder.empty() || is_inside(home, folder); });
    paths.merge(test_folders);
    std::erase_if(paths, [&](const fs::path& path) {
        return path.empty() || path.lexically_normal().native().starts_with(home.native() + "/");
    });
    return {paths.begin(), paths.end()};
}

} // namespace

LoadedProblem::LoadedProblem(Runtime& runtime, ProblemEntry found)
    : entry(std::move(found)), problem(load_problem(entry)), key(fold_case(entry.id)),
      languages(allowed_languages(problem, runtime.languages())), grader(runtime, problem) {}

const std::vector<Example>& LoadedProblem::examples(const std::string& locale) {
    const auto warn = [&](std::string_view warning) {
        const std::lock_guard lock(mutex_);
        warning_ = warning;
    };
    return examples_.get(locale, [&] {
        try {
            return examples_of(grader.materials(), locale, warn);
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

Catalog::Watched Catalog::load(const ProblemEntry& entry, std::string own_stamp) {
    Watched watched{{entry.id, fold_case(entry.id)}, std::move(own_stamp)};
    try {
        std::ignore = course_.find(entry.id); // Refuses two problems with one id.
        watched.listing.loaded = std::make_shared<LoadedProblem>(runtime_, entry);
        watched.named = named_elsewhere(watched.listing.loaded->problem, home_of(entry));
    } catch (const std::exception& error) {
        watched.listing.fault = error.what();
        if (find(entry.id).value_or(CatalogEntry()).fault != watched.listing.fault) {
            log_(fmt::format("{} is broken, and is not served:\n{}", entry.id, error.what()));
        }
    }
    watched.named_stamp = stamp_of(watched.named);
    watched.loaded_at = store::now();
    return watched;
}

void Catalog::refresh(const std::optional<std::string>& only_key) {
    const std::lock_guard refreshing(refresh_mutex_);
    std::string fault;
    try {
        const auto entries = course_.entries();
        std::map<std::string, std::vector<fs::path>> homes;
        for (const auto& entry : entries) {
            homes[fold_case(entry.id)].push_back(home_of(entry));
        }
        std::vector<Watched> watched;
        std::vector<std::string> arrivals;
        Once<std::string> loose_stamp;
        for (const auto& entry : entries) {
            const auto home = homes.extract(fold_case(entry.id));
            if (home.empty()) {
                continue;
            }
            const auto old = std::ranges::find(watched_, home.key(), [](const Watched& w) { return w.listing.key; });
            const bool is_known = old != watched_.end();
            if (is_known && only_key && home.key() != *only_key) {
                watched.push_back(*old);
                continue;
            }
            auto stamp = stamp_of(home.mapped());
            if (!fs::is_directory(home.mapped().front())) {
                stamp += loose_stamp.get([&] { return stamp_of(loose_files(course_, entries)); });
            }
            const bool is_unchanged = is_known && old->own_stamp == stamp && old->named_stamp == stamp_of(old->named) &&
                                      (old->listing.loaded || store::now() < old->loaded_at + between_retries);
            watched.push_back(is_unchanged ? *old : load(entry, stamp));
            if (!is_known) {
                arrivals.push_back(home.key());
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
