#pragma once

#include "judge/grading/grader.hpp"
#include "judge/problem/course.hpp"
#include "judge/service/live_plan.hpp"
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
    // As version_of gives it. The first call reads every test.
    std::string version();
    // Why no result can be complete, or "".
    [[nodiscard]] std::string why_incomplete() const;

private:
    std::mutex version_mutex_;
    std::string version_;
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
    // Set while an edit may be half done, or the host lacks the means to load it. Nothing is judged then, and if the
    // files do not load just now, `loaded` is still the version before.
    bool is_being_edited = false;

    // Of one that is loaded. If its files have changed since, this is a version that no score was given for.
    [[nodiscard]] std::string present_version() const;
};

// The course's problems, kept up with the files as they are edited.
class Catalog {
public:
    // Throws InputError if the folder is no course.
    Catalog(Runtime& runtime, Course course, LivePlan& plan, store::Timetable& timetable, Log log);

    [[nodiscard]] std::vector<CatalogEntry> all() const;
    // By id, in any letter case. `all` and `find` may be a second behind the files.
    [[nodiscard]] std::optional<CatalogEntry> find(std::string_view id) const;
    // Looks at the files first.
    std::optional<CatalogEntry> find_fresh(std::string_view id);
    // Looks at the files now: course.yaml and those of all problems, or those of one and of any that are new.
    void refresh(const std::optional<std::string>& only_key = std::nullopt);
    // Those that were in the course and are not now, until an instructor drops them. A file may only be misnamed.
    [[nodiscard]] std::vector<store::SeenProblem> missing() const;
    // As Course gives them; none where the course cannot be read.
    [[nodiscard]] std::vector<fs::path> misnamed() const;
    // The keys of those that are broken or missing.
    [[nodiscard]] std::vector<std::string> unserved() const;
    // False unless it is missing. Throws StorageFailure.
    bool drop(std::string_view id, const store::Cause& cause = {});
    // Why the course as a whole cannot be read just now, or "".
    [[nodiscard]] std::string fault() const;
    [[nodiscard]] const Course& course() const { return course_; }
    [[nodiscard]] std::shared_ptr<const PlanInForce> plan() const { return plan_.current(); }

private:
    struct Watched {
        CatalogEntry listing;
        // Those with its id: one, unless it is broken or gone.
        std::vector<ProblemEntry> entries;
        // What the last load looked at, and why it failed if it did.
        std::shared_ptr<ProblemFiles> files;
        std::string fault;
        bool is_host_at_fault = false;
        std::chrono::steady_clock::time_point loaded_at;
        bool is_first_version = false;
    };

    bool is_as_listed(const std::string& key);
    std::vector<Watched> look_at_course(const std::optional<std::string>& only_key);
    void note_arrivals();
    Watched load(const std::vector<ProblemEntry>& entries, const Watched* old);
    Watched look_at(const std::vector<ProblemEntry>& entries, const Watched* old);
    void watch(const std::stop_token& stop);

    Runtime& runtime_;
    Course course_;
    LivePlan& plan_;
    store::Timetable& timetable_;
    Log log_;
    std::mutex refresh_mutex_;
    // Those that the timetable has yet to hear of.
    std::map<std::string, std::string> arrivals_;
    // The keys of all that were in the folder at the last look.
    std::set<std::string> present_;
    // Writing what follows takes both mutexes, and reading it either.
    mutable std::mutex mutex_;
    std::vector<Watched> watched_;
    std::map<std::string, size_t> place_of_key_;
    std::vector<store::SeenProblem> missing_;
    std::string fault_;
    std::jthread watcher_;
};

} // namespace judge::service
