#include "judge/queue/job_runner.hpp"

#include "judge/base/text.hpp"
#include "judge/grading/grader.hpp"
#include "judge/grading/trial/trial_runs.hpp"
#include "judge/problem/course.hpp"
#include "judge/queue/tree.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge::queue {
namespace {

constexpr size_t most_on_a_shelf = 64;

RuntimeOptions for_course(RuntimeOptions options, const fs::path& course) {
    options.course = course;
    return options;
}

std::string site_key(const Chunks& definitions, const Job& job) {
    return fmt::format("{} {} {}", definitions, job.time_scale, job.reuse);
}

Problem load(const ProblemTag& tag, const fs::path& folder) {
    const auto place = [&](const std::string& name) { return name == "." ? folder : folder / name; };
    auto problem = load_problem({tag.id, place(tag.entry), place(tag.course)},
                                std::make_shared<ProblemFiles>(ProblemFiles::Origin::fixed));
    for (const auto& entry : problem.files->entries()) {
        if (!is_inside(entry.path, folder)) {
            throw InputError({problem.file.string()},
                             entry.path.string() + " cannot travel to a worker; name it by a relative path");
        }
    }
    if (problem.time_limit_rule && tag.time_limit.count() > 0) {
        problem.set_time_limit(tag.time_limit);
    }
    return problem;
}

std::string as_the_sender_says(std::string_view text, const fs::path& folder, const ProblemTag& tag) {
    return replace_all(text, (folder / "").native(), tag.origin);
}

} // namespace

template <typename Value>
template <typename Make>
std::shared_ptr<Value> JobRunner::Shelf<Value>::get(const std::string& key, const Make& make) {
    std::unique_lock lock(mutex_);
    const auto found = std::ranges::find(places_, key, &Place::key);
    if (found == places_.end()) {
        places_.push_front(std::make_shared<Place>());
        places_.front()->key = key;
        places_.resize(std::min(places_.size(), most_on_a_shelf));
    } else {
        places_.splice(places_.begin(), places_, found);
    }
    const auto place = places_.front();
    lock.unlock();
    const std::lock_guard making(place->mutex);
    if (!place->value || !place->value->is_intact()) {
        place->value = make();
    }
    return place->value;
}

struct JobRunner::Site {
    Site(CachedFolder course, const RuntimeOptions& options)
        : definitions(std::move(course)), runtime(for_course(options, definitions.path())) {
        runtime.precompiled().make_in_background();
    }

    [[nodiscard]] bool is_intact() const { return definitions.is_intact(); }

    CachedFolder definitions;
    Runtime runtime;
};

struct JobRunner::LoadedProblem {
    LoadedProblem(std::shared_ptr<Site> its_site, CachedFolder its_files, const ProblemTag& tag)
        : site(std::move(its_site)), files(std::move(its_files)), grader(site->runtime, load(tag, files.path())) {}

    [[nodiscard]] bool is_intact() const { return files.is_intact(); }

    std::shared_ptr<Site> site;
    CachedFolder files;
    Grader grader;
};

JobRunner::JobRunner(Broker& broker, RuntimeOptions options) : broker_(broker), options_(std::move(options)) {
    site("")->runtime.sandboxes().choice();
}

std::shared_ptr<JobRunner::Site> JobRunner::site(const Chunks& definitions, const Job& job) {
    return sites_.get(site_key(definitions, job), [&] {
        auto options = options_;
        options.time_scale *= job.time_scale;
        options.reuse = options.reuse && job.reuse;
        auto made = std::make_shared<Site>(fetch_tree(broker_, cache_, definitions), options);
        // A course's languages choose what their programs may read, so this is checked for each course.
        made->runtime.require_out_of_reach(cache_.folder());
        for (const auto& secret : {broker_.address().credentials, broker_.address().key}) {
            if (!secret.empty()) {
                made->runtime.require_out_of_reach(secret);
            }
        }
        return made;
    });
}

std::vector<std::string> JobRunner::languages(const Chunks& definitions) {
    const auto found = site(definitions);
    std::vector<std::string> ids;
    for (const auto& language : found->runtime.languages().all()) {
        if (found->runtime.toolchain(language).missing.empty()) {
            ids.push_back(language.id);
        }
    }
    return ids;
}

void JobRunner::judge(const Job& job, const Chunks& definitions, Outcome& outcome) {
    const auto key = site_key(definitions, job) + job.problem.encode();
    const auto loaded = problems_.get(key, [&] {
        auto its_site = site(definitions, job);
        const auto files = fetch_tree(broker_, cache_, job.problem.files);
        try {
            return std::make_shared<LoadedProblem>(std::move(its_site), files, job.problem);
        } catch (const InputError& error) {
            files.require_intact();
            throw InputError(as_the_sender_says(error.what(), files.path(), job.problem));
        }
    });
    Result result;
    if (job.trial) {
        check_trial(loaded->grader.problem(), loaded->site->runtime.languages(), *job.trial);
        auto tried = loaded->grader.try_out(job.submission, *job.trial);
        result = std::move(tried.result);
        outcome.output = std::move(tried.output);
    } else {
        result = loaded->grader.grade(job.submission, {.explain = job.explain});
    }
    loaded->files.require_intact();
    if (result.verdict == Verdict::judge_error) {
        const auto reword = [&](std::string& text) {
            text = as_the_sender_says(text, loaded->files.path(), job.problem);
        };
        reword(result.message);
        for (auto& section : result.details) {
            reword(section.text);
        }
        if (result.hidden_message) {
            reword(*result.hidden_message);
        }
    }
    outcome.result = std::move(result);
}

} // namespace judge::queue
