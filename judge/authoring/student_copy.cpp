#include "judge/authoring/student_copy.hpp"

#include "judge/authoring/suite_copy.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/harness/harness.hpp"
#include "judge/grading/time_limit.hpp"
#include "judge/problem/icpc/package.hpp"
#include "judge/problem/one_version.hpp"
#include "judge/problem/yaml_writer.hpp"
#include "judge/runtime/builder.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr auto marker = ".judge-export";

void check_destination(const Course& course, const fs::path& destination) {
    const Location where{destination.string()};
    if (is_inside(course.folder(), destination) || is_inside(destination, course.folder() / "problems") ||
        is_inside(destination, course.folder() / "reference") ||
        is_inside(destination, course.folder() / "languages")) {
        throw InputError(where, "this overlaps the course itself; name a new folder");
    }
    if (fs::exists(destination) && !fs::is_directory(destination)) {
        throw InputError(where, "this is a file; name a new folder");
    }
    const auto entries = list_folder(destination);
    const bool is_empty =
        std::ranges::all_of(entries, [](const fs::path& entry) { return entry.filename() == ".git"; });
    if (!is_empty && !fs::exists(destination / marker)) {
        throw InputError(where, "this folder is neither empty nor an earlier export; name a new one");
    }
    if (fs::exists(destination / "reference")) {
        throw InputError(where, "this has become a course with references of its own; name a new folder");
    }
}

Group written_out(Harness& harness, const Group& group) {
    auto copy = group;
    for (size_t i = 0; i < group.tests.size(); ++i) {
        const auto& test = group.tests[i];
        if (!harness.can_run(test)) {
            throw ProblemFault(test.where, test.name + " has no written answer, and the reference is missing");
        }
        copy.tests[i].content = harness.written_out(group, i);
    }
    return copy;
}

// The rules of a hidden group are no secret. They keep the points that they can earn by themselves.
Group rules_of(const Group& group) {
    const bool is_share = group.scoring == Group::Scoring::each || group.tests.empty();
    const double share = static_cast<double>(group.rules.size()) / group.total_weight();
    return {.name = group.name,
            .points = is_share && !group.rules.empty() ? group.points * share : 0,
            .scoring = group.scoring,
            .visible = true,
            .rules = group.rules};
}

void copy_images(const Problem& problem, const fs::path& folder) {
    const auto source =
        problem.package ? problem.package->folder / "statement" : fs::absolute(problem.file).parent_path();
    for (const auto& [locale, statement] : problem.statement) {
        for (size_t at = 0; (at = statement.find("](", at)) != std::string::npos;) {
            at += 2;
            const auto name = fs::path(statement.substr(at, statement.find_first_of(" )", at) - at)).lexically_normal();
            const auto extension = " " + to_lower(name.extension().native()) + " ";
            std::error_code absent;
            if (name.is_relative() && !name.native().starts_with("..") && extension.size() > 2 &&
                contains(" .png .jpg .jpeg .gif .svg .webp ", extension) &&
                fs::is_regular_file(source / name, absent) && is_inside(source / name, source)) {
                write_file(folder / name, read_file(source / name));
            }
        }
    }
}

void copy_checker(Harness& harness, const fs::path& folder, bool wanted, std::vector<Diagnostic>& warnings) {
    const auto& problem = harness.problem();
    const auto program = std::ranges::find_if(problem.programs, [](const AuthorProgram& one) {
        return one.role == Role::checker || one.role == Role::interactor;
    });
    if (program == problem.programs.end()) {
        return;
    }
    if (wanted && !problem.package) {
        const auto place = fs::is_directory(program->path) ? folder / program->path.filename() : folder;
        for (const auto& file : harness.programs().spec(*program).sources.files) {
            write_file(place / file.name, file.content);
        }
    } else {
        warnings.push_back({program->named_at,
                            fmt::format("{} is left out, so students cannot run {} themselves{}", describe(*program),
                                        problem.id, problem.package ? "" : "; --with-checkers copies it")});
    }
}

// The marker says whether languages/ is the export's own, or was put there by hand.
void copy_languages(const Course& course, const fs::path& destination) {
    const auto languages = course.folder() / "languages";
    const auto files = fs::is_directory(languages) ? files_below(languages) : std::vector<SourceFile>();
    const bool was_copied = fs::exists(destination / marker) && contains(read_file(destination / marker), "languages/");
    write_file(destination / marker,
               files.empty()
                   ? "`judge export` wrote problems/, and replaces it when it runs again.\n"
                   : "`judge export` wrote problems/ and languages/, and replaces them when it runs again.\n");
    if (was_copied || !files.empty()) {
        fs::remove_all(destination / "languages");
    }
    for (const auto& [name, content] : files) {
        write_file(destination / "languages" / name, content);
    }
}

// Gives its warnings.
std::vector<Diagnostic> export_problem(Runtime& runtime, Problem problem, const fs::path& folder, bool with_checkers) {
    fs::remove_all(folder);
    derive_time_limit(runtime, problem);
    const auto harness = make_harness(runtime, problem);
    std::vector<Diagnostic> warnings;
    Problem copy;
    try {
        harness->find_tests(problem);
        copy = problem;
        keep_visible_suite(copy, runtime.languages(), warnings);
        // A harness knows its tests by their addresses.
        const auto of_suite = std::exchange(copy.groups, {});
        for (const auto& group : std::holds_alternative<SuiteKind>(problem.kind) ? of_suite : problem.groups) {
            // A package's samples that are not its examples have files that are not meant to be shown.
            if (group.visible && (!problem.package || group.name == examples_group)) {
                copy.groups.push_back(written_out(*harness, group));
            } else {
                const auto rules = rules_of(group);
                copy.left_out.tests += group.tests.size();
                copy.left_out.points += group.points - rules.points;
                if (!rules.rules.empty()) {
                    copy.groups.push_back(rules);
                }
            }
        }
        copy_checker(*harness, folder, with_checkers, warnings);
    } catch (const ProblemFault& fault) {
        throw InputError(fault.where(), fmt::format("{}; see `judge verify {}`", fault.what(), problem.id));
    }
    write_problem(copy, folder);
    copy_images(problem, folder);
    try {
        load_problem({problem.id, folder / "problem.yaml", folder});
    } catch (const InputError& error) {
        throw InputError({problem.file.string()},
                         "the copy of this problem would not load: " + error.diagnostics().front().cause);
    }
    return warnings;
}

} // namespace

ExportReport export_course(Runtime& runtime, const Course& course, const fs::path& destination, bool with_checkers) {
    const auto entries = course.entries();
    check_destination(course, destination);
    const TempDir draft;
    ExportReport report;
    Faults faults;
    for (const auto& entry : entries) {
        faults.attempt([&] {
            std::vector<Diagnostic> warnings;
            try {
                use_problem(course.find(entry.id), [&](Problem problem) {
                    warnings = export_problem(runtime, std::move(problem), draft.path() / entry.id, with_checkers);
                });
                ++report.problems;
            } catch (const NotInstalled& lack) {
                fs::remove_all(draft.path() / entry.id);
                report.left_out.push_back({{entry.path.string()}, fmt::format("left out, as {}", lack.what())});
            }
            report.warnings.insert(report.warnings.end(), warnings.begin(), warnings.end());
        });
    }
    faults.throw_if_any();
    if (report.problems == 0 && !report.left_out.empty()) {
        return report;
    }
    copy_languages(course, destination);
    fs::remove_all(destination / "problems");
    fs::create_directory(destination / "problems");
    fs::copy(draft.path(), destination / "problems", fs::copy_options::recursive);
    return report;
}

} // namespace judge
