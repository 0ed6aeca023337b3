#include "judge/authoring/verify_package.hpp"

#include "judge/authoring/labels.hpp"
#include "judge/authoring/solution_checks.hpp"
#include "judge/base/display.hpp"
#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/explanation.hpp"
#include "judge/grading/grader.hpp"
#include "judge/grading/package_programs.hpp"
#include "judge/grading/package_timing.hpp"
#include "judge/problem/icpc/package_files.hpp"
#include "judge/problem/icpc/solutions.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace judge {
namespace {

using icpc::DataNode;

bool build_programs(Runtime& runtime, const Problem& problem, Findings& findings) {
    Materials materials(runtime, problem);
    bool built = true;
    for (const auto& validator : problem.package->output_validators) {
        built &= findings.attempt(
            [&] { materials.program(problem.interactor ? Role::interactor : Role::checker, validator); });
    }
    if (const auto& grader = problem.package->grader) {
        built &= findings.attempt([&] { materials.program(Role::grader, *grader); });
    }
    return built;
}

void gather_tests(const DataNode& node, std::vector<const DataNode*>& tests) {
    if (node.test) {
        tests.push_back(&node);
    }
    for (const auto& member : node.members) {
        gather_tests(member, tests);
    }
}

void validate_input(Materials& materials, const AuthorProgram& validator, const DataNode& node) {
    const auto& test = materials.problem().groups[*node.group].tests[*node.test];
    std::vector<std::string> arguments;
    for (const auto& [name, words] : node.input_validator_arguments) {
        if (name.empty() || name == validator.path.stem() || name == validator.path.filename()) {
            arguments = words;
        }
    }
    const auto limits = validator_limits(materials.runtime(), materials.problem());
    const auto request = materials.program(Role::input_validator, validator).request(limits, arguments);
    const auto [outcome, output] = execute(materials.runtime(), request, materials.input(test).view());
    require_not_starved(outcome);
    if (outcome.ending != sandbox::Ending::exited || outcome.exit_code != 42) {
        throw ProblemFault({test.input.file.string()}, describe(Role::input_validator, validator) + " rejects this",
                           log_section("It says", std::string(output.view()) + outcome.errors));
    }
}

void validate_inputs(Materials& materials, size_t jobs, Findings& findings) {
    const auto& package = *materials.problem().package;
    std::vector<const DataNode*> tests;
    gather_tests(package.data, tests);
    for (const auto& validator : package.input_validators) {
        const auto program = icpc::read_package_program(validator.path, package);
        const auto obstacle = obstacle_to_running(materials.runtime(), program, false);
        if (!obstacle.empty() && !has_scripts(program)) {
            findings.warn(validator.named_at, "this input validator was skipped: " + obstacle);
            continue;
        }
        parallel_for(tests.size(), jobs,
                     [&](size_t i) { findings.attempt([&] { validate_input(materials, validator, *tests[i]); }); });
    }
}

void check_solution(Grader& grader, const Timing& timing, const icpc::Solution& solution, SolutionCheck& check,
                    Findings& findings) {
    const auto& problem = timing.problem;
    const auto& package = *problem.package;
    const auto submission = read_solution(package, solution);
    if (is_skipped(grader.materials().runtime(), submission, true, check)) {
        return;
    }
    const auto named = icpc::verdicts_named_in(submission);
    if (named.empty() && !has_expectation(solution)) {
        check.reason = "nothing says what is expected in the folder " + in_quotes(solution.label);
        return;
    }
    const auto timed = timing.results.find(solution.path);
    auto result =
        timed != timing.results.end() ? timed->second : grader.grade(submission, {.entry_point = solution.entry_point});
    if (result.verdict == Verdict::compile_error && solution.label != "compile_error" &&
        contains(details_text(result.details), "SyntaxError") && icpc::may_be_python_2(package, submission)) {
        check.language = "python2";
        check.reason = "Python 2 is not installed, and this is no valid Python 3";
        return;
    }
    if (named.empty() && needs_every_test(solution, result)) {
        result = grader.grade(submission, {.every_test = true, .entry_point = solution.entry_point});
    }
    record_outcome(result, named.empty() ? disagreement(problem, solution, result) : disagreement(named, result),
                   check);
    if (check.status == SolutionCheck::Status::agrees && named.empty()) {
        check.reason = later_test_that_agrees(solution, result);
    }
    if (solution.label == "accepted" && check.status == SolutionCheck::Status::agrees && !package.minimize &&
        result.score < round_score(package.max_score)) {
        findings.warn({check.path}, fmt::format("this is accepted with {} of {} points", format_score(*result.score),
                                                format_score(package.max_score)));
    }
}

} // namespace

void verify_package(Runtime& runtime, const Problem& problem, const VerifyOptions& options, Findings& findings,
                    Verification& verification) {
    for (const auto& [where, cause] : problem.package->warnings) {
        findings.warn(where, cause);
    }
    if (!build_programs(runtime, problem, findings)) {
        return;
    }
    const auto timing =
        needs_time_limit(problem) ? measure_time_limit(runtime, problem, options.jobs) : Timing{problem};
    verification.time_limit_ms = runtime.scaled(timing.problem.limits.time).count();
    Grader grader(runtime, timing.problem);
    if (options.validate_inputs) {
        findings.attempt([&] { validate_inputs(grader.materials(), options.jobs, findings); });
    }
    const auto& solutions = problem.package->solutions;
    auto& checks = verification.solutions;
    for (const auto& solution : solutions) {
        checks.push_back({.path = solution.path.string(), .expected = solution.label});
    }
    parallel_for(solutions.size(), options.jobs, [&](size_t i) {
        findings.attempt([&] { check_solution(grader, timing, solutions[i], checks[i], findings); });
    });
    if (std::ranges::none_of(checks, [](const auto& check) { return check.expected == "accepted" && check.verdict; })) {
        findings.warn({problem.known_solutions.string()},
                      std::string("no accepted solution could run, so nothing shows that the tests can be passed") +
                          (needs_time_limit(problem) ? ", and the time limit is the judge's default" : ""));
    }
}

} // namespace judge
