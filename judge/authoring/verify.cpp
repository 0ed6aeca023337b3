#include "judge/authoring/verify.hpp"

#include "judge/authoring/build_checks.hpp"
#include "judge/authoring/labels.hpp"
#include "judge/authoring/mutants.hpp"
#include "judge/authoring/reference_checks.hpp"
#include "judge/authoring/solution_checks.hpp"
#include "judge/authoring/starter_check.hpp"
#include "judge/authoring/verify_package.hpp"
#include "judge/base/display.hpp"
#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/base/yaml.hpp"
#include "judge/grading/grader.hpp"
#include "judge/language/suite_layout.hpp"
#include "judge/problem/one_version.hpp"
#include "judge/runtime/builder.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

// Once it is loaded, an answer that was forgotten looks like one that is meant to be empty.
void check_blank_outputs(const yaml::Node& node, Findings& findings) {
    if (node.is_list()) {
        for (const auto& item : node.items()) {
            check_blank_outputs(item, findings);
        }
    } else if (node.is_map()) {
        for (const auto& entry : node.entries()) {
            if (entry.key == "output" && entry.value.kind() == yaml::Node::Kind::empty) {
                findings.warn(entry.where, "this blank 'output' expects the program to print nothing; write output: "
                                           "\"\" if that is meant, or leave the key out for the reference's answer");
            }
            check_blank_outputs(entry.value, findings);
        }
    }
}

void check_loose_solutions(const Runtime& runtime, const Problem& problem, Findings& findings) {
    for (const auto& path : list_folder(problem.known_solutions)) {
        if (!fs::is_directory(path) && !is_clutter(path.filename()) &&
            runtime.languages().of_file(path.filename().string()) != nullptr &&
            std::ranges::none_of(problem.programs,
                                 [&](const AuthorProgram& program) { return is_inside(path, program.path); })) {
            findings.warn(
                {path.string()},
                "this solution is not checked; move it into a folder that names its verdict, such as accepted/, "
                "or name its folder under 'reference' if it is part of the reference");
        }
    }
}

void check_presentation(const Problem& problem, Findings& findings) {
    const Location file{problem.file.string()};
    if (trim(in_locale(problem.statement)).empty()) {
        findings.warn(file, "the problem has no statement");
    }
    if (problem.examples().empty() && !std::holds_alternative<SuiteKind>(problem.kind)) {
        findings.warn(file, "the problem has no examples");
    }
}

std::vector<fs::path> find_solutions(const Problem& problem, Findings& findings) {
    std::vector<fs::path> paths;
    const auto& labels = course_labels();
    for (const auto& folder : list_folder(problem.known_solutions)) {
        const auto label = folder.filename().string();
        if (is_clutter(label) || !fs::is_directory(folder) || is_inside(folder, problem.reference.path)) {
            continue;
        }
        if (std::ranges::find(labels, label) == labels.end()) {
            const auto guess = nearest(label, labels);
            findings.error({folder.string()}, fmt::format("{} is no label; {}", in_quotes(label),
                                                          guess.empty() ? "the labels are " + join(labels, ", ")
                                                                        : "did you mean '" + guess + "'?"));
            continue;
        }
        std::ranges::copy_if(list_folder(folder), std::back_inserter(paths),
                             [](const fs::path& path) { return !is_clutter(path.filename()); });
    }
    return paths;
}

void check_solution(Grader& grader, SolutionCheck& check, Findings& findings) {
    auto& runtime = grader.harness().runtime();
    const auto submission = read_submission({check.path}, [](const std::string& /*name*/) { return true; });
    if (is_skipped(runtime, submission, false, check)) {
        return;
    }
    const auto wanted = verdict_of_label(check.expected);
    const bool stops = wanted == Verdict::time_limit;
    auto result = grader.grade(submission, {.schedule = {.stop_at_first_failure = stops}, .explain = !stops});
    if (stops) {
        result.score.reset();
    }
    record_outcome(result,
                   result.verdict == wanted
                       ? std::nullopt
                       : std::optional(fmt::format("expected {}, but got {}", code(wanted), code(result.verdict))),
                   check);
    const auto limit = runtime.scaled(grader.problem().limits.time);
    if (result.verdict == Verdict::accepted && wanted == Verdict::accepted &&
        2 * check.slowest_ms > static_cast<double>(limit.count())) {
        findings.warn({check.path}, fmt::format("this takes {:.0f} ms, more than half the time limit of {}",
                                                check.slowest_ms, format_duration(limit)));
    }
}

void verify_yaml_problem(Runtime& runtime, const Problem& problem, const VerifyOptions& options, Findings& findings,
                         Verification& verification) {
    std::optional<Grader> grader;
    if (!findings.attempt([&] { grader.emplace(runtime, problem); })) {
        verification.loaded = false;
        return;
    }
    verification.time_limit_ms = runtime.scaled(problem.limits.time).count();
    check_presentation(problem, findings);
    check_blank_outputs(yaml::load(problem.file), findings);
    check_loose_solutions(runtime, problem, findings);
    check_instructors_build(*grader, findings);
    check_rules(*grader, findings);
    check_programs_build(grader->harness(), options.jobs, findings);
    check_reference(grader->harness(), options.jobs, findings);
    findings.attempt([&] { check_starter_earns_nothing(*grader, options.jobs, findings); });
    auto& solutions = verification.solutions;
    for (const auto& path : find_solutions(problem, findings)) {
        solutions.push_back({.path = path.string(), .expected = path.parent_path().filename().string()});
    }
    parallel_for(solutions.size(), options.jobs,
                 [&](size_t i) { findings.attempt([&] { check_solution(*grader, solutions[i], findings); }); });
}

Verification verify_version(Runtime& runtime, Problem problem, const VerifyOptions& options,
                            Verification verification) {
    find_reference_in_any_language(runtime, problem);
    Findings findings;
    // A fault of the reference is no fault of the problem's file.
    verification.loaded = findings.attempt([&] { std::ignore = suite_layout(problem, runtime.languages()); });
    if (!verification.loaded || !findings.attempt([&] { find_tests(runtime, problem); })) {
        findings.move_into(verification);
        return verification;
    }
    for (const auto& group : problem.groups) {
        verification.tests += group.test_count();
    }
    findings.attempt([&] {
        (problem.package ? verify_package : verify_yaml_problem)(runtime, problem, options, findings, verification);
    });
    const bool has_reference = verification.loaded && !problem.package && fs::exists(problem.reference.path);
    if (options.mutants && verification.loaded && !has_reference) {
        findings.warn({verification.file}, "no mutants were tried, since there is no reference to change");
    }
    findings.move_into(verification);
    if (options.mutants && has_reference && verification.errors.empty()) {
        verification.mutants = try_mutants(runtime, problem, options.jobs);
    }
    return verification;
}

} // namespace

Verification verify_problem(Runtime& runtime, const ProblemEntry& entry, const VerifyOptions& options) {
    const Verification blank{.problem = entry.id, .file = entry.path.string()};
    auto verification = blank;
    Findings load_faults;
    const auto verify = [&](const Problem& problem) {
        try {
            verification = verify_version(runtime, problem, options, blank);
        } catch (const NotInstalled& lack) {
            verification = blank;
            verification.host_lacks_tool = true;
            verification.errors.push_back({{blank.file}, lack.what()});
        }
    };
    if (!load_faults.attempt([&] { use_problem(entry, verify); })) {
        verification.loaded = false;
        load_faults.move_into(verification);
    }
    return verification;
}

} // namespace judge
