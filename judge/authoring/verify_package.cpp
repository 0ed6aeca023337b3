#include "judge/authoring/verify_package.hpp"

#include "judge/authoring/labels.hpp"
#include "judge/authoring/reference_checks.hpp"
#include "judge/authoring/solution_checks.hpp"
#include "judge/authoring/time_margins.hpp"
#include "judge/base/display.hpp"
#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/explanation.hpp"
#include "judge/grading/grader.hpp"
#include "judge/grading/harness/input/input_checks.hpp"
#include "judge/grading/harness/input/validator.hpp"
#include "judge/grading/packaged_programs.hpp"
#include "judge/grading/time_limit.hpp"
#include "judge/problem/icpc/package_files.hpp"
#include "judge/problem/icpc/solutions.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

// The limits of problem.yaml are those of output validators. They do not hold an input validator back.
sandbox::Limits input_validator_limits(const Harness& harness) {
    const auto given = validator_limits(harness.runtime(), harness.problem());
    auto limits = given;
    limits.cpu = std::max(given.cpu, harness.runtime().scaled(ValidatorLimits().time));
    limits.wall += limits.cpu - given.cpu;
    return limits;
}

void validate_input(InputHarness& harness, const AuthorProgram& validator, const Submission& own, const Test& test) {
    const auto& content = test.as<InputCase>();
    RunSpec spec{.limits = input_validator_limits(harness), .input = harness.input(content)};
    for (const auto& [name, words] : harness.problem().package->input_validator_arguments.at(test.name)) {
        if (name.empty() || name == validator.path.stem() || name == validator.path.filename()) {
            spec.arguments = words;
        }
    }
    spec.arguments.insert(spec.arguments.end(), content.arguments.begin(), content.arguments.end());
    for (const auto& file : own.files) {
        const auto twin = std::ranges::find(content.files, file.name, &InputCase::File::name);
        if (twin != content.files.end()) {
            throw ProblemFault({twin->data.file.string()}, describe(validator) + " has a file of this name too");
        }
        spec.files_in.push_back({file.name, Bytes(file.content)});
    }
    harness.add_files(content, spec);
    const auto ran = run_once(harness.runtime(), harness.programs().built(validator), spec);
    if (!validator_accepts(ran.outcome)) {
        throw ProblemFault(
            {content.input.file.string()}, describe(validator) + " rejects this",
            log_section("It says", std::string(ran.output.view()) + without_sandbox_paths(ran.outcome.errors)));
    }
}

void validate_inputs(Harness& harness, size_t jobs, Findings& findings) {
    const auto& package = *harness.problem().package;
    const auto tests = single_tests(harness.problem());
    for (const auto& validator : package.input_validators) {
        const auto program = validator.read_packaged();
        const auto obstacle = obstacle_to_running(harness.runtime(), program, false);
        if (!obstacle.empty() && !has_scripts(program)) {
            findings.warn(validator.named_at, "this input validator was skipped: " + obstacle);
            continue;
        }
        parallel_for(tests.size(), jobs, [&](size_t i) {
            findings.attempt([&] {
                validate_input(dynamic_cast<InputHarness&>(harness), validator, program, tests[i].tests().front());
            });
        });
    }
}

void check_solution(Grader& grader, const Timing& timing, bool is_limit_derived, const icpc::Solution& solution,
                    SolutionCheck& check, Findings& findings) {
    const auto& problem = grader.problem();
    const auto& package = *problem.package;
    const Submission submission{icpc::read_package_program(solution.path, package).files, solution.language};
    if (is_skipped(grader.harness().runtime(), submission, true, check)) {
        return;
    }
    const auto named = icpc::verdicts_named_in(submission);
    if (named.empty() && !has_expectation(solution)) {
        check.reason = "nothing says what is expected in the folder " + in_quotes(solution.label);
        return;
    }
    const auto timed = timing.results.find(solution.path);
    auto result = timed != timing.results.end()
                      ? timed->second
                      : grader.grade(submission, {.explain = false, .entry_point = solution.entry_point});
    if (result.verdict == Verdict::compile_error && solution.label != "compile_error" &&
        contains(details_text(result.details), "SyntaxError") && icpc::may_be_python_2(package, submission)) {
        check.language = "python2";
        check.reason = "Python 2 is not installed, and this is no valid Python 3";
        return;
    }
    if (named.empty() && needs_every_test(solution, result)) {
        result = grader.grade(
            submission, {.schedule = {.every_test = true}, .explain = false, .entry_point = solution.entry_point});
    }
    record_outcome(result, named.empty() ? disagreement(problem, solution, result) : disagreement(named, result),
                   check);
    if (check.status == SolutionCheck::Status::agrees && named.empty()) {
        check.reason = later_test_that_agrees(solution, result);
        check_time_margins(grader.harness(), is_limit_derived, {solution, submission, result}, findings);
    }
    if (solution.label == "accepted" && check.status == SolutionCheck::Status::agrees && !package.minimize &&
        result.score < round_score(problem.max_score)) {
        findings.warn({check.path}, fmt::format("this is accepted with {} of {} points", format_score(*result.score),
                                                format_score(problem.max_score)));
    }
}

} // namespace

void verify_package(Runtime& runtime, const Problem& problem, const VerifyOptions& options, Findings& findings,
                    Verification& verification) {
    for (const auto& [where, cause] : problem.package->warnings) {
        findings.warn(where, cause);
    }
    if (auto untimed = problem; !check_programs_build(*make_harness(runtime, untimed), options.jobs, findings)) {
        return;
    }
    const auto timing =
        problem.time_limit_rule ? measure_time_limit(runtime, problem, options.jobs) : Timing{problem.limits.time};
    verification.time_limit_ms = runtime.scaled(timing.limit).count();
    auto timed = problem;
    timed.set_time_limit(timing.limit);
    Grader grader(runtime, std::move(timed));
    if (options.validate_inputs) {
        findings.attempt([&] { validate_inputs(grader.harness(), options.jobs, findings); });
    }
    const auto& solutions = problem.package->solutions;
    auto& checks = verification.solutions;
    for (const auto& solution : solutions) {
        checks.push_back({.path = solution.path.string(), .expected = solution.label});
    }
    parallel_for(solutions.size(), options.jobs, [&](size_t i) {
        findings.attempt([&] {
            check_solution(grader, timing, problem.time_limit_rule.has_value(), solutions[i], checks[i], findings);
        });
    });
    if (std::ranges::none_of(checks, [](const auto& check) { return check.expected == "accepted" && check.verdict; })) {
        findings.warn({problem.known_solutions.string()},
                      std::string("no accepted solution could run, so nothing shows that the tests can be passed") +
                          (problem.time_limit_rule ? ", and the time limit is the judge's default" : ""));
    }
}

} // namespace judge
