#include "judge/authoring/starter_check.hpp"

#include "judge/base/display.hpp"
#include "judge/grading/attempt.hpp"
#include "judge/grading/rule_checks.hpp"
#include "judge/grading/scoring/summary.hpp"
#include "judge/language/given_files.hpp"
#include "judge/language/starter.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

bool asks_for_a_program(const Problem& problem) {
    return problem.asked_functions().empty() && !std::holds_alternative<SuiteKind>(problem.kind);
}

// The language that the editor opens with needs no compiler, and takes an empty file for a program. Such a program
// does the same in every language, so it stands in for all. A starter has to be in one that is allowed.
const Language* language_to_try(const Grader& grader) {
    auto& runtime = grader.harness().runtime();
    auto candidates = grader.languages();
    const auto is_first_choice = [](const Language* language) { return language->traits().editor.is_first_choice; };
    if (asks_for_a_program(grader.problem())) {
        candidates.clear();
        for (const auto& language : runtime.languages().all()) {
            candidates.push_back(&language);
        }
        std::erase_if(candidates, std::not_fn(is_first_choice));
    }
    std::ranges::stable_partition(candidates, is_first_choice);
    const auto found = std::ranges::find_if(
        candidates, [&](const Language* language) { return runtime.toolchain(*language).missing.empty(); });
    return found == candidates.end() ? nullptr : *found;
}

// A Python function that was never declared gets a body too, and takes whatever it is given.
std::vector<Function> with_all_declared(std::vector<Function> functions) {
    std::erase_if(functions, [](const Function& function) { return function.name == any_module_name; });
    for (auto& function : functions) {
        if (function.role == Function::Role::undeclared) {
            function.role = Function::Role::function;
            function.parameters = {{"*arguments"}, {"**keywords"}};
        }
    }
    return functions;
}

void warn_of_points(const Problem& problem, const Result& result, std::string_view what, Findings& findings) {
    if (result.score.value_or(0) <= 0) {
        return;
    }
    const auto group = std::ranges::find_if(result.groups, [](const GroupResult& one) { return one.score > 0; });
    const auto test = std::ranges::find_if(result.tests, [&](const TestResult& one) {
        return group != result.groups.end() && one.group == group->name && one.verdict == Verdict::accepted;
    });
    findings.warn(
        {problem.file.string()},
        fmt::format("{} earns {} of {} points{}; put the tests that it passes in a group with 'scoring: all', "
                    "or test what it leaves undone",
                    what, format_score(*result.score), format_score(problem.max_score),
                    test == result.tests.end() ? "" : ", as on " + test->name));
}

// For an empty program that the grader would refuse, for its language or for being empty.
Result judge_stand_in(Harness& harness, const Submission& submission, const Language& language, size_t jobs) {
    auto& runtime = harness.runtime();
    Result result;
    try {
        Attempt attempt(harness, {read_sources(submission, runtime.languages(), ""), &runtime.toolchain(language)});
        attempt.require_compiles();
        const auto scorer = make_scorer(harness);
        auto tally =
            run_tests(harness, *scorer, [&](const Batch& batch) { return attempt.results_of(batch); }, {.jobs = jobs});
        RuleCheck(harness.problem(), attempt.spec().sources, runtime.languages()).add_tests(*scorer, tally);
        summarise(harness.problem(), std::move(tally), result);
        attempt.known().save();
    } catch (const Rejection&) {
        result.score = 0;
    } catch (const ProblemFault&) {
        // The other checks report it.
        result.score = 0;
    }
    return result;
}

void check_written_starters(Grader& grader, const GradeOptions& options, Findings& findings) {
    auto& runtime = grader.harness().runtime();
    for (const auto* language : grader.languages()) {
        const Submission starter{files_for_language(grader.problem().starter, *language, runtime.languages()),
                                 language->id};
        const auto is_code = [&](const SourceFile& file) { return has_extension(file.name, language->extensions); };
        if (std::ranges::any_of(starter.files, is_code) && runtime.toolchain(*language).missing.empty()) {
            warn_of_points(grader.problem(), grader.grade(starter, options), "the starter in " + language->name,
                           findings);
        }
    }
}

} // namespace

void check_starter_earns_nothing(Grader& grader, size_t jobs, Findings& findings) {
    const auto& problem = grader.problem();
    if (problem.max_score <= 0) {
        return;
    }
    const GradeOptions options{.schedule = {.jobs = jobs}, .explain = false};
    check_written_starters(grader, options, findings);
    const bool is_suite = std::holds_alternative<SuiteKind>(problem.kind);
    const auto* language = language_to_try(grader);
    // A suite finds the starter's files wherever a submission has none of its own.
    if (language == nullptr || (is_suite && !problem.starter.empty())) {
        return;
    }
    const auto starter = is_suite ? "" : starter_code(with_all_declared(problem.asked_functions()), *language, "");
    const auto what =
        starter.empty() ? "an empty solution" : fmt::format("an empty solution, the starter in {},", language->name);
    const Submission empty{{{language->traits().editor.file_stem + language->extensions.front(), starter + "\n"}},
                           language->id};
    auto result = std::ranges::count(grader.languages(), language) > 0 ? grader.grade(empty, options)
                                                                       : Result{.verdict = Verdict::compile_error};
    if (result.verdict == Verdict::compile_error && asks_for_a_program(problem) && problem.provided.empty()) {
        result = judge_stand_in(grader.harness(), empty, *language, jobs);
    }
    warn_of_points(problem, result, what, findings);
}

} // namespace judge
