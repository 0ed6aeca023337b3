#pragma once

#include "judge/grading/grader.hpp"
#include "judge/problem/course.hpp"
#include "judge/service/log.hpp"
#include "judge/store/timetable.hpp"

#include <thread>

namespace judge::service {

// One version of a problem that loaded. It stays usable for as long as somebody holds it.
class LoadedProblem {
public:
    LoadedProblem(Runtime& runtime, ProblemEntry found, std::shared_ptr<ProblemFiles> files);

    const ProblemEntry entry;
    // What the store calls it.
    const std::string key;
    Grader grader;
    const Problem& problem;

    // The locale must be one that best_locale gave.
    const std::vector<Example>& examples(const std::string& locale);
    // Why examples lack their answers, as far as that has come to light.
    std::string warning();

private:
    OnceEach<std::string, std::vector<Example>> examples_;
    std::mutex mutex_;
    std::string warning_;
};

// A problem of the course, whether or not it loads.
struct CatalogEntry {
    std::string id;
    std::string key;
    // A broken problem has a `fault` instead.
    std::shared_ptr<LoadedProblem> loaded;
    std::string fault;
    // Set while an edit may be half done. Nothing is judged then, and if the files do not load just now, `loaded` is
    // still the version before.
    bool is_being_edited = false;
};

// The course's problems, kept up with the files as they are edited.
class Catalog {
public:
    // Throws InputError if the folder is no course.
    Catalog(Runtime& runtime, Course course, store::Timetable& timetable, Log log);

    [[nodiscard]] std::vector<CatalogEntry> all() const;
    // By id, in any letter case. `all` and `find` may be a second behind the files.
    [[nodiscard]] std::optional<CatalogEntry> find(std::string_view id) const;
    // Looks at the files first.
    std::optional<CatalogEntry> find_fresh(std::string_view id);
    // Why the course as a whole cannot be read just now, or "".
    [[nodiscard]] std::string fault() const;
    [[nodiscard]] const Course& course() const { return course_; }

private:
    struct Watched {
        CatalogEntry listing;
        // Those with its id: one, unless it is broken or gone.
        std::vector<fs::path> paths;
        // What the last load looked at, and why it failed if it did.
        std::shared_ptr<ProblemFiles> files;
        std::string fault;
        std::chrono::steady_clock::time_point loaded_at;
        bool is_first_version = false;
    };

    void refresh(const std::optional<std::string>& only_key = std::nullopt);
    Watched load(const std::vector<ProblemEntry>& entries, const Watched* old);
    Watched look_at(const std::vector<ProblemEntry>& entries, const Watched* old);
    void watch(const std::stop_token& stop);

    Runtime& runtime_;
    Course course_;
    store::Timetable& timetable_;
    Log log_;
    // Writing `watched_` takes both mutexes, and reading it either.
    std::mutex refresh_mutex_;
    mutable std::mutex mutex_;
    std::vector<Watched> watched_;
    std::string fault_;
    std::jthread watcher_;
};

} // namespace judge::service
