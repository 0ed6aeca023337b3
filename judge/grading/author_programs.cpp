#include "judge/grading/author_programs.hpp"

#include "judge/explain/ending.hpp"
#include "judge/grading/packaged_programs.hpp"
#include "judge/grading/provided_files.hpp"
#include "judge/problem/folder_index.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/runtime/builder.hpp"

#include <fmt/format.h>

namespace judge {

AuthorPrograms::AuthorPrograms(Runtime& runtime, const Problem& problem, AsSolution as_solution)
    : runtime_(runtime), problem_(problem), as_solution_(std::move(as_solution)) {
    for (const auto& source : problem.programs) {
        reading(source);
    }
    problem.files->require_current();
}

// A single file brings the headers beside it that it includes, or in a language without headers, the modules.
Submission AuthorPrograms::read_with_neighbours(const fs::path& path) {
    auto submission = read_submission({path}, [](const std::string& /*name*/) { return true; });
    const auto* language =
        runtime_.languages().of_file(path.filename().native(), preferred_languages(problem_, runtime_.languages()));
    if (fs::is_directory(path) || language == nullptr) {
        return submission;
    }
    submission.language = language->id;
    const auto& extensions = language->headers.empty() ? language->extensions : language->headers;
    for (size_t i = 0; i < submission.files.size(); ++i) {
        for (const auto& file :
             entries_mentioned_in(path.has_parent_path() ? path.parent_path() : ".", submission.files[i].content)) {
            const auto name = file.filename().string();
            if (has_extension(name, extensions) && std::ranges::count(submission.files, name, &SourceFile::name) == 0 &&
                fs::is_regular_file(file)) {
                problem_.files->add(file);
                submission.files.push_back({name, read_file(file)});
            }
        }
    }
    return submission;
}

// A failure is kept for good, as a second try could meet another version.
const AuthorPrograms::Reading& AuthorPrograms::reading(const AuthorProgram& source) {
    return readings_.get(source.path, [&]() -> Reading {
        try {
            if (!fs::exists(source.path)) {
                throw ProblemFault(source.named_at, describe(source) + " is missing",
                                   plain_section(source.path.string() + " does not exist."));
            }
            return {source.read_packaged ? source.read_packaged() : read_with_neighbours(source.path)};
        } catch (const std::exception& error) {
            if (sandbox::is_shortage(error)) {
                throw;
            }
            return {{}, std::current_exception()};
        }
    });
}

const BuildSpec& AuthorPrograms::spec(const AuthorProgram& source) {
    return specs_.get({source.path, source.role}, [&] {
        const auto& read = reading(source);
        if (read.failure) {
            std::rethrow_exception(read.failure);
        }
        try {
            if (source.read_packaged && has_scripts(read.submission)) {
                return script_spec(read.submission.files);
            }
            const auto obstacle = source.read_packaged ? obstacle_to_running(runtime_, read.submission, false) : "";
            if (!obstacle.empty()) {
                throw Rejection(obstacle + ".");
            }
            if (source.role == Role::reference) {
                auto asked = as_one_program(asked_by(problem_, runtime_.languages()));
                asked.name = source.path.stem();
                return as_solution_(
                    solution_spec(read_answer(read.submission, runtime_.languages(), asked), runtime_, problem_));
            }
            auto sources = read_sources(read.submission, runtime_.languages(), source.path.stem().native(),
                                        preferred_languages(problem_, runtime_.languages()));
            const auto& toolchain = runtime_.toolchain(*sources.language);
            return BuildSpec{std::move(sources), &toolchain};
        } catch (const Rejection& rejection) {
            throw ProblemFault(source.named_at, describe(source) + " cannot be built", plain_section(rejection.what()));
        }
    });
}

const Program& AuthorPrograms::built(const AuthorProgram& source) {
    const auto& build_spec = spec(source);
    return programs_.get(
        &build_spec,
        [&] {
            try {
                return build(runtime_, build_spec);
            } catch (const Rejection& rejection) {
                throw ProblemFault({source.path.string()}, describe(source) + " does not compile",
                                   plain_section(fmt::format("{}\n{}", rejection.what(), rejection.details())));
            }
        },
        std::mem_fn(&Program::is_intact));
}

RunResult AuthorPrograms::run(const AuthorProgram& source, const RunSpec& run_spec,
                              const std::function<Details()>& occasion, int exit_code) {
    auto result = run_once(runtime_, built(source), run_spec);
    if (result.outcome.ending != sandbox::Ending::exited || result.outcome.exit_code != exit_code) {
        throw ProblemFault(
            {source.path.string()}, describe(source) + " " + describe_ending(result.outcome, run_spec.limits),
            (occasion ? occasion() : Details()) +
                (exit_code != 0 ? text_section("Expected exit code", std::to_string(exit_code)) : Details()) +
                log_section("Standard error", without_sandbox_paths(result.outcome.errors)));
    }
    return result;
}

} // namespace judge
