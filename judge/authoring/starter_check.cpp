#include "judge/authoring/starter_check.hpp"

#include "judge/base/display.hpp"
#include "judge/grading/attempt.hpp"
#include "judge/grading/scoring/summary.hpp"
#include "judge/language/starter.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

// The language that the editor opens with needs no compiler, and takes an empty file for a program. Such a program
// does the same in every language, so it stands in for all. A starter has to be in one that is allowed.
const Language* language_to_try(const Grader& grader) {
    auto& runtime = grader.harness().runtime();
    auto candidates = grader.languages();
    const auto is_first_choice = [](const Language* language) { return language->traits().editor.is_first_choice; };
    if (grader.problem().asked_functions().empty()) {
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

// It is held to the tests alone, whatever else the problem asks of a submission.
Result judge_idle_solution(Harness& harness, const Language& language, std::string code, size_t jobs) {
    auto& runtime = harness.runtime();
    const Submission submission{{{language.traits().editor.file_stem + language.extensions.front(), std::move(code)}},
                                language.id};
    Result result;
    try {
        Attempt attempt(harness, harness.as_solution({read_sources(submission, runtime.languages(), ""),
                                                      &runtime.toolchain(language)}));
        attempt.require_compiles();
        summarise(harness.problem(),
                  run_tests(harness, *make_scorer(harness),
                            [&](const Batch& batch) { return attempt.results_of(batch); }, {.jobs = jobs}),
                  result);
        attempt.known().save();
    } catch (const Rejection&) {
        result.score = 0;
    } catch (const ProblemFault&) {
        // The other checks report it.
        result.score = 0;
    }
    return result;
}

} // namespace

void check_starter_earns_nothing(Grader& grader, size_t jobs, Findings& findings) {
    const auto& problem = grader.problem();
    const auto* language = language_to_try(grader);
    if (language == nullptr || problem.max_score <= 0) {
        return;
    }
    const auto starter = starter_code(with_all_declared(problem.asked_functions()), *language, "");
    const auto what =
        starter.empty() ? "an empty solution" : fmt::format("the starter in {}, an empty solution,", language->name);
    warn_of_points(problem, judge_idle_solution(grader.harness(), *language, starter + "\n", jobs), what, findings);
}

} // namespace judge
