#include "judge/authoring/student_copy.hpp"

#include "judge/authoring/problem_writer.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/materials.hpp"
#include "judge/grading/package_timing.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace judge {
namespace {

constexpr auto marker = ".judge-export";

void check_destination(const Course& course, const fs::path& destination) {
    const Location where{destination.string()};
    if (is_inside(course.folder(), destination) || is_inside(destination, course.folder() / "problems") ||
        is_inside(destination, course.folder() / "reference")) {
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

Group with_answers(Materials& materials, const Group& group) {
    auto copy = group;
    const auto& problem = materials.problem();
    const auto values = problem.functions.empty() ? std::vector<std::optional<Value>>() : materials.answers(group);
    for (size_t i = 0; i < group.tests.size(); ++i) {
        const auto& test = group.tests[i];
        if (!materials.can_run(test)) {
            throw ProblemFault(test.where, test.name + " has no written answer, and the reference is missing");
        }
        if (!problem.functions.empty()) {
            copy.tests[i].returned = values[i];
            continue;
        }
        copy.tests[i].input = {std::string(materials.input(test).view())};
        if (test.answer || !problem.interactor) {
            copy.tests[i].answer = TestData{std::string(materials.answer(test).view())};
        }
    }
    return copy;
}

// A package's samples are judged as nearly as `compare` can.
void leave_the_package(Problem& problem) {
    // Any other group of samples has files that are not meant to be shown.
    std::erase_if(problem.groups, [](const Group& group) { return group.name != examples_group; });
    if (!problem.groups.empty() && !problem.checker) {
        const auto flags = icpc::parse_validator_flags(problem.examples().front().checker_arguments);
        problem.comparison = {flags.space_change_sensitive ? Comparison::Mode::exact : Comparison::Mode::tokens,
                              !flags.case_sensitive, std::max(flags.absolute_tolerance, flags.relative_tolerance)};
    }
    problem.package.reset();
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

void copy_checker(Materials& materials, const fs::path& folder, bool wanted, ExportReport& report) {
    const auto& problem = materials.problem();
    const auto& program = problem.checker ? problem.checker : problem.interactor;
    const auto role = problem.checker ? Role::checker : Role::interactor;
    if (program && wanted && !problem.package) {
        const auto place = fs::is_directory(program->path) ? folder / program->path.filename() : folder;
        for (const auto& file : materials.spec(role, *program).sources.files) {
            write_file(place / file.name, file.content);
        }
    } else if (program) {
        report.warnings.push_back(
            {program->named_at,
             fmt::format("{} is left out, so students cannot run {} themselves{}", describe(role, *program), problem.id,
                         problem.package ? "" : "; --with-checkers copies it")});
    }
}

void export_problem(Runtime& runtime, const Problem& loaded, const fs::path& folder, bool with_checkers,
                    ExportReport& report) {
    const auto timed = with_derived_time_limit(runtime, loaded);
    const auto& problem = timed ? *timed : loaded;
    Materials materials(runtime, problem);
    auto copy = problem;
    copy.groups.clear();
    try {
        for (const auto& group : problem.groups) {
            if (group.visible) {
                copy.groups.push_back(with_answers(materials, group));
            }
        }
        copy_checker(materials, folder, with_checkers, report);
    } catch (const ProblemFault& fault) {
        throw InputError(fault.where(), fmt::format("{}; see `judge verify {}`", fault.what(), problem.id));
    }
    if (problem.package) {
        leave_the_package(copy);
    }
    write_problem(copy, folder);
    copy_images(problem, folder);
    try {
        load_problem({problem.id, folder / "problem.yaml", folder});
    } catch (const InputError& error) {
        throw InputError({problem.file.string()},
                         "the copy of this problem would not load: " + error.diagnostics().front().cause);
    }
}

} // namespace

ExportReport export_course(Runtime& runtime, const Course& course, const fs::path& destination, bool with_checkers) {
    const auto entries = course.entries();
    check_destination(course, destination);
    const TempDir draft;
    ExportReport report{entries.size()};
    Faults faults;
    for (const auto& entry : entries) {
        faults.attempt([&] {
            export_problem(runtime, load_problem(course.find(entry.id)), draft.path() / entry.id, with_checkers,
                           report);
        });
    }
    faults.throw_if_any();
    write_file(destination / marker, "`judge export` wrote problems/, and replaces it when it runs again.\n");
    fs::remove_all(destination / "problems");
    fs::create_directory(destination / "problems");
    fs::copy(draft.path(), destination / "problems", fs::copy_options::recursive);
    return report;
}

} // namespace judge
