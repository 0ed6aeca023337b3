#include "judge/base/display.hpp"
#include "judge/explain/ending.hpp"
#include "judge/explain/notes.hpp"
#include "judge/grading/feedback/compiler_feedback.hpp"
#include "judge/grading/grader.hpp"
#include "judge/grading/rule_checks.hpp"
#include "judge/grading/trial/trial_runs.hpp"
#include "judge/language/data_files.hpp"
#include "judge/language/framework.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr size_t most_trial_arguments = 100;
constexpr size_t longest_trial_argument = 4 * kibibyte;
constexpr size_t most_trial_files = 20;

bool has_visible_test(const Problem& problem) {
    return std::ranges::any_of(problem.groups, [&](const Group& group) {
        // A suite's own files may show a test of a hidden group, which only the reference's run tells.
        return awaits_tests(problem) ||
               std::ranges::any_of(group.tests, [&](const Test& test) { return group.shows(test); });
    });
}

// "" where it can be tried so.
std::string why_not(const Problem& problem, const Languages& languages, Trial::Kind kind) {
    const auto usual = usual_trial(problem);
    if (kind == Trial::Kind::examples) {
        return has_visible_test(problem) ? ""
                                         : "this problem has no examples; try the program on something of your own";
    }
    if (kind == Trial::Kind::input) {
        return usual != Trial::Kind::call ? ""
                                          : "this problem asks for functions or classes, which get no input, arguments "
                                            "or files; try a call instead";
    }
    if (usual == Trial::Kind::examples) {
        const auto& language = languages.at(framework_of(problem, languages)->variant.id);
        return language.functions && language.functions->doctests
                   ? ""
                   : fmt::format("this problem is tested by a suite in {}, and declares no functions to call; run its "
                                 "visible tests, or a main function of your own",
                                 language.name);
    }
    return usual == kind ? "" : "this problem asks for a whole program, so there is nothing to call; give it an input";
}

void check_surroundings(const Trial& trial) {
    if (trial.kind != Trial::Kind::input && (!trial.arguments.empty() || !trial.files.empty())) {
        throw InputError("arguments and files go with an input, and not with a call or the examples");
    }
    if (trial.arguments.size() > most_trial_arguments || trial.files.size() > most_trial_files) {
        throw InputError(
            fmt::format("a run takes at most {} arguments and {} files", most_trial_arguments, most_trial_files));
    }
    for (const auto& argument : trial.arguments) {
        if (argument.size() > longest_trial_argument || argument.find('\0') != std::string::npos) {
            throw InputError(fmt::format("the argument {} is over {}, or holds a zero byte", in_quotes(argument),
                                         format_size(longest_trial_argument)));
        }
    }
    for (const auto& file : trial.files) {
        const auto clashes = [&](const SourceFile& other) { return paths_clash(file.name, other.name); };
        if (!is_usable_name(file.name) || std::ranges::count_if(trial.files, clashes) > 1) {
            throw InputError(fmt::format("the input file {} needs a name of its own inside the program's folder",
                                         in_quotes(file.name)));
        }
    }
}

// A student's own call or main function takes the place of the suite.
Asked without_suite(Asked asked, Trial::Kind kind) {
    asked.suite.reset();
    asked.kind = kind == Trial::Kind::call ? Asked::Kind::functions : Asked::Kind::program;
    return asked;
}

} // namespace

bool can_try(const Problem& problem, const Languages& languages, Trial::Kind kind) {
    return why_not(problem, languages, kind).empty();
}

void check_trial(const Problem& problem, const Languages& languages, const Trial& trial) {
    if (const auto cause = why_not(problem, languages, trial.kind); !cause.empty()) {
        throw InputError(cause);
    }
    check_surroundings(trial);
    if (trial.kind == Trial::Kind::call) {
        check_call(problem, trial.text);
    }
}

std::string shown_part(std::string_view text, const Trial& trial, TrialOutput& output) {
    const auto kept = first_bytes(text, trial.most_shown_bytes);
    output.is_cut = output.is_cut || kept.size() < text.size();
    return std::string(kept);
}

void note_ending(const sandbox::Outcome& outcome, const Explanation& explanation, TrialResult& tried) {
    auto test = measured(outcome);
    record(explanation, test);
    tried.result.verdict = test.verdict;
    tried.result.message = test.message;
    tried.result.notes = test.notes;
    tried.output.cpu_ms = test.cpu_ms;
    tried.output.memory_kib = test.memory_kib;
    tried.output.errors.insert(0, without_sandbox_paths(outcome.errors));
}

void Grader::run_trial(const Submission& submission, const Trial& trial, TrialResult& tried) {
    if (timing_failure_) {
        std::rethrow_exception(timing_failure_);
    }
    const bool is_own = trial.kind != Trial::Kind::examples;
    const bool skips_suite = is_own && asked_.suite;
    auto spec = plain_spec_of(submission, skips_suite ? without_suite(asked_, trial.kind) : asked_, "", tried.result);
    spec = skips_suite ? spec : harness_->as_solution(spec);
    try {
        if (!is_own) {
            harness_->require_reference_for_tests();
            try_on_examples(inner_ ? *with_found_tests().harness_ : *harness_, spec, tried);
        } else if (trial.kind == Trial::Kind::input) {
            try_on_input(*harness_, spec, trial, tried);
        } else {
            try_on_call(*harness_, spec, trial, tried);
        }
    } catch (const Rejection& rejection) {
        tried.result.notes = compiler_notes(rejection.details(), spec.sources);
        throw with_advice(rejection, tried.result.notes, *spec.sources.language);
    }
    const RuleCheck rules(problem_, spec.sources, runtime_.languages());
    for (const auto& rule : problem_.rules) {
        std::ranges::copy(rules.judge(rule).notes, std::back_inserter(tried.result.notes));
    }
}

TrialResult Grader::try_out(const Submission& submission, const Trial& trial) {
    TrialResult tried;
    run_guarded(tried.result, [&] {
        tried.output = {};
        run_trial(submission, trial, tried);
    });
    auto& result = tried.result;
    if (result.verdict == Verdict::compile_error || result.verdict == Verdict::judge_error) {
        result.groups.clear();
    }
    if (result.verdict == Verdict::compile_error) {
        tried.output.errors = details_text(result.details);
    }
    result.score.reset();
    result.max_score = 0;
    result.complete = true;
    result = in_view(std::move(result), View::student);
    return tried;
}

} // namespace judge
