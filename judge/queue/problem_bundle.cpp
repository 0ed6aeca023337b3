#include "judge/queue/problem_bundle.hpp"

#include "judge/base/display.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/scoring.hpp"
#include "judge/language/sources.hpp"
#include "judge/problem/icpc/package.hpp"

namespace judge::queue {
namespace {

fs::path full_path(const fs::path& path) {
    return (fs::absolute(path.empty() ? "." : path) / "").lexically_normal().parent_path();
}

std::map<fs::path, Role> programs_of(const Problem& problem) {
    std::map<fs::path, Role> programs;
    const auto add = [&](Role role, const std::optional<AuthorProgram>& program) {
        if (program && !program->path.empty()) {
            programs.emplace(program->path, role);
        }
    };
    add(Role::reference, problem.reference);
    add(Role::checker, problem.checker);
    add(Role::interactor, problem.interactor);
    const auto add_generators = [&](const Group& group) {
        for (const auto& test : group.tests) {
            add(Role::generator, test.generation ? std::optional(test.generation->program) : std::nullopt);
        }
    };
    for (const auto& group : problem.groups) {
        add_generators(group);
    }
    add_generators(problem.small_inputs);
    if (problem.package) {
        add(Role::checker, problem.package->grader);
        for (const auto& validator : problem.package->output_validators) {
            add(Role::checker, validator);
        }
    }
    return programs;
}

// Notes a program's language, and the headers or modules beside it that it uses.
void examine_program(Materials& materials, const fs::path& path, Role role, std::set<std::string>& needed,
                     std::set<fs::path>& paths) {
    const auto& languages = materials.runtime().languages();
    if (!fs::exists(path)) {
        return;
    }
    try {
        const auto& sources = materials.spec(role, {path}).sources;
        if (languages.find(sources.language->id) != nullptr) {
            needed.insert(sources.language->id);
        }
        for (size_t i = 0; i < sources.files.size() && !fs::is_directory(path); ++i) {
            paths.insert(path.parent_path() / sources.files[i].name);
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

fs::path folder_around(fs::path folder, const std::set<fs::path>& paths) {
    for (const auto& path : paths) {
        while (!(full_path(path) / "").native().starts_with((folder / "").native())) {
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
            tree.add("languages" / source.filename(), source);
        }
    }
    return tree;
}

} // namespace

std::set<fs::path> named_paths(const Problem& problem) {
    if (problem.package) {
        return {problem.package->folder};
    }
    std::set<fs::path> paths{problem.file};
    for (const auto& [path, role] : programs_of(problem)) {
        paths.insert(path);
    }
    for (const auto& group : problem.groups) {
        for (const auto& test : group.tests) {
            paths.insert({test.input.file, test.answer ? test.answer->file : fs::path()});
        }
    }
    paths.erase(fs::path());
    return paths;
}

ProblemBundle::ProblemBundle(Materials& materials)
    : options_(materials.runtime().options()), languages_(materials.runtime().languages()),
      definitions_(own_languages(languages_)), definitions_name_(definitions_.name()) {
    const auto& problem = materials.problem();
    for (const auto* language : allowed_languages(problem, languages_)) {
        allowed_.insert(language->id);
    }
    auto paths = named_paths(problem);
    for (const auto& [path, role] : programs_of(problem)) {
        examine_program(materials, path, role, needed_, paths);
    }

    // Files keep their places relative to each other, so the ordinary loader finds them.
    const auto entry = problem.package ? problem.package->folder : problem.file;
    // Known solutions lie in reference/<id> of the course that the problem was loaded with.
    const auto home =
        problem.package ? full_path(entry) : full_path(problem.known_solutions).parent_path().parent_path();
    const auto root = folder_around(home, paths);
    for (const auto& path : paths) {
        files_.add(full_path(path).lexically_relative(root), path);
    }
    const auto origin = entry.is_absolute() ? root : root.lexically_relative(fs::current_path());
    tag_ = {.id = problem.id,
            .files = files_.name(),
            .entry = full_path(entry).lexically_relative(root),
            .course = home.lexically_relative(root),
            .origin = origin == "." ? "" : (origin / "").string(),
            .time_limit = problem.package && problem.package->has_time_limit ? problem.limits.time : milliseconds()};

    blank_ = {.problem = printable_line(problem.id),
              .max_score = round_score(problem.max_score()),
              .time_scale = options_.time_scale};
    list_skipped_groups(problem, blank_);
}

Job ProblemBundle::job_for(Submission submission) const {
    return {tag_, options_.time_scale, options_.reuse, std::move(submission), options_.explain};
}

Lane ProblemBundle::lane_for(const Submission& submission, Priority priority, milliseconds lease) const {
    auto needed = needed_;
    try {
        const auto id = read_sources(submission, languages_, tag_.id).language->id;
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
