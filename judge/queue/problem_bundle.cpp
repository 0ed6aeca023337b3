#include "judge/queue/problem_bundle.hpp"

#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/scoring/summary.hpp"
#include "judge/language/sources.hpp"
#include "judge/problem/icpc/package.hpp"
#include <algorithm>

namespace judge::queue {
namespace {

// The languages that a worker must have for one of the problem's own programs.
void add_languages_of(Harness& harness, const AuthorProgram& program, std::set<std::string>& needed) {
    const auto& languages = harness.runtime().languages();
    const auto& path = program.path;
    if (!harness.problem().files->exists(path)) {
        return;
    }
    try {
        const auto& id = harness.programs().spec(program).sources.language->id;
        if (languages.find(id) != nullptr) {
            needed.insert(id);
        }
    } catch (const ProblemFault&) {
        // It cannot be built here, but a worker may have its language. If it is broken, the worker says so.
        for (const auto& file : fs::is_directory(path) ? list_folder(path) : std::vector{path}) {
            if (const auto* language = languages.of_file(file.filename().native())) {
                needed.insert(language->id);
            }
        }
    }
}

fs::path folder_around(fs::path folder, const ProblemFiles& files) {
    for (const auto& entry : files.entries()) {
        while (!(full_path(entry.path) / "").native().starts_with((folder / "").native())) {
            folder = folder.parent_path();
        }
    }
    return folder;
}

Tree own_languages(const Languages& languages) {
    Tree tree;
    for (const auto& language : languages.all()) {
        const auto source = language.folder.empty() ? language.file : language.folder;
        if (source.parent_path() != data_folder("languages")) {
            ProblemFiles files;
            files.add(source);
            tree.add(files, source.parent_path(), "languages");
        }
    }
    return tree;
}

} // namespace

ProblemBundle::ProblemBundle(Harness& harness)
    : options_(harness.runtime().options()), languages_(harness.runtime().languages()),
      asked_(asked_by(harness.problem(), languages_)), definitions_(own_languages(languages_)),
      definitions_name_(definitions_.name()) {
    const auto& problem = harness.problem();
    for (const auto* language : allowed_languages(problem, languages_)) {
        allowed_.insert(language->id);
    }
    for (const auto& program : problem.programs) {
        add_languages_of(harness, program, needed_);
    }

    // Files keep their places relative to each other, so the ordinary loader finds them.
    const auto entry = problem.package ? problem.package->folder : problem.file;
    // Known solutions lie in reference/<id> of the course that the problem was loaded with.
    const auto home =
        problem.package ? full_path(entry) : full_path(problem.known_solutions).parent_path().parent_path();
    const auto root = folder_around(home, *problem.files);
    files_.add(*problem.files, root);
    const auto origin = entry.is_absolute() ? root : root.lexically_relative(fs::current_path());
    tag_ = {.id = problem.id,
            .files = files_.name(),
            .entry = full_path(entry).lexically_relative(root),
            .course = home.lexically_relative(root),
            .origin = origin == "." ? "" : (origin / "").string(),
            .time_limit = problem.time_limit_rule ? milliseconds() : problem.limits.time};

    blank_ = {.problem = printable_line(problem.id),
              .max_score = round_score(problem.max_score),
              .time_scale = options_.time_scale};
    list_skipped_groups(problem, blank_);
}

Job ProblemBundle::job_for(Submission submission) const {
    // A worker takes a job with a name such as ../x for a damaged one, so the refusal travels in place of the files.
    try {
        if (!std::ranges::all_of(submission.files, is_usable_name, &SourceFile::name)) {
            read_answer(submission, languages_, asked_);
        }
    } catch (const Rejection& rejection) {
        submission = {.refusal = rejection.what()};
    }
    return {tag_, options_.time_scale, options_.reuse, std::move(submission), options_.explain};
}

Lane ProblemBundle::lane_for(const Submission& submission, Priority priority, milliseconds lease) const {
    auto needed = needed_;
    try {
        const auto id = language_of(submission, languages_, asked_).id;
        if (allowed_.contains(id)) {
            needed.insert(id);
        }
    } catch (const Rejection&) { // NOLINT(bugprone-empty-catch): a worker needs no compiler to reject it too
    }
    return {priority, {needed.begin(), needed.end()}, definitions_name_, lease};
}

Result ProblemBundle::judge_error(std::string_view cause) const {
    const auto first_line = cause.substr(0, cause.find('\n'));
    auto result = blank_;
    result.message = printable_line(first_line);
    result.hidden_message = result.message;
    result.details = plain_section(trim(cause.substr(first_line.size())));
    return result;
}

} // namespace judge::queue
