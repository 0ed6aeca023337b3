#include "judge/grading/grader.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/explain/notes.hpp"
#include "judge/grading/build_faults.hpp"
#include "judge/grading/feedback/compiler_feedback.hpp"
#include "judge/grading/feedback/feedback.hpp"
#include "judge/grading/provided_files.hpp"
#include "judge/grading/rule_checks.hpp"
#include "judge/grading/scoring/summary.hpp"
#include "judge/grading/time_limit.hpp"
#include "judge/language/data_files.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/runtime/builder.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr auto problem_at_fault = "The problem is at fault, not the submission: ";

// Files that are linked have one entry point between them, and functions are looked for in all files.
std::optional<Start> start_of(const Sources& sources, const Asked& asked) {
    const auto printable_names = [](std::vector<std::string> names) {
        std::ranges::transform(names, names.begin(), printable_line);
        return names;
    };
    const bool is_one_of_several = sources.compiled.size() > 1 && asked.kind == Asked::Kind::program &&
                                   sources.language->traits().files.parts != FileRules::Parts::included;
    if (!is_one_of_several && sources.rivals.empty() && sources.left_out.empty()) {
        return std::nullopt;
    }
    return Start{printable_line(sources.entry), printable_names(sources.rivals), printable_names(sources.left_out)};
}

void set_judge_error(Result& result, std::string_view sentence, Details details) {
    result.verdict = Verdict::judge_error;
    result.score.reset();
    result.message = printable_line(sentence);
    result.hidden_message = result.message;
    result.details = std::move(details);
    result.tests.clear();
}

// What was damaged is made anew when it is next asked for.
void with_mended_cache(const std::function<void()>& work) {
    constexpr int most_tries = 4;
    for (int tries = 1;; ++tries) {
        try {
            work();
            return;
        } catch (const CacheDamaged&) {
            if (tries == most_tries) {
                throw;
            }
        }
    }
}

} // namespace

Grader::Grader(Runtime& runtime, Problem problem, Purpose purpose, bool is_outer)
    : runtime_(runtime), problem_(std::move(problem)), allowed_(allowed_languages(problem_, runtime.languages())),
      asked_(asked_by(problem_, runtime.languages())) {
    try {
        with_mended_cache([&] { derive_time_limit(runtime, problem_); });
    } catch (const ProblemChanged&) {
        throw;
    } catch (const std::exception& error) {
        if (sandbox::is_shortage(error)) {
            throw;
        }
        timing_failure_ = std::current_exception();
    }
    harness_ = make_harness(runtime, problem_);
    runtime.require_out_of_reach(problem_.file);
    if (harness_->has_reference()) {
        runtime.require_out_of_reach(problem_.reference.path);
    }
    if (purpose == Purpose::trials && (!awaits_tests(problem_) || !harness_->has_reference())) {
        return;
    }
    harness_->require_reference_for_tests();
    if (!awaits_tests(problem_)) {
        check_some_test_can_run();
    } else if (is_outer) {
        // NOLINTNEXTLINE(modernize-make-unique): the constructor is private
        inner_.reset(new Grader(runtime, problem_, purpose, false));
        find_maximum();
    }
}

Grader& Grader::with_found_tests() {
    tests_found_.get([&] {
        inner_->harness_->find_tests(inner_->problem_);
        return true;
    });
    return *inner_;
}

// Where that fails, each submission meets the failure again, and is told of it.
void Grader::find_maximum() {
    try {
        if (awaits_maximum(problem_, runtime_.languages())) {
            const auto& found = with_found_tests().problem_;
            problem_.max_score = found.max_score;
            for (size_t i = 0; i < found.groups.size(); ++i) {
                problem_.groups[i].points = found.groups[i].points;
            }
        }
    } catch (const ProblemChanged&) {
        throw;
    } catch (const std::runtime_error& error) {
        if (sandbox::is_shortage(error)) {
            throw;
        }
    }
}

void Grader::check_some_test_can_run() {
    bool any_can_run = false;
    for (const auto& group : problem_.groups) {
        any_can_run = any_can_run || !group.rules.empty();
        for (const auto& test : group.tests) {
            any_can_run = any_can_run || harness_->can_run(test);
            is_complete_ = is_complete_ && harness_->can_run(test);
        }
    }
    if (problem_.groups.empty()) {
        throw InputError({problem_.file.string()}, "no test can run: this copy of the problem has none");
    }
    if (!any_can_run) {
        throw InputError(problem_.reference.named_at,
                         fmt::format("no test can run: none has a written answer, and the reference {} is absent",
                                     problem_.reference.path.string()));
    }
}

BuildSpec Grader::spec_of(const Submission& submission, const GradeOptions& options, Result& result) {
    const auto& entry_point = options.entry_point;
    return harness_->as_solution(
        plain_spec_of(submission, entry_point.empty() ? asked_ : as_one_program(asked_), entry_point, result));
}

BuildSpec Grader::plain_spec_of(const Submission& submission, const Asked& asked, const std::string& entry_point,
                                Result& result) {
    auto sources = read_answer(submission, runtime_.languages(), asked);
    const auto& language = *sources.language;
    result.language = language.id;
    if (std::ranges::count(allowed_, &language) == 0) {
        std::vector<std::string> names(allowed_.size());
        std::ranges::transform(allowed_, names.begin(), &Language::name);
        throw Rejection(
            fmt::format("This problem cannot be solved in {}; it takes {}.", language.name, join(names, ", ")));
    }
    if (sources.size > problem_.limits.source) {
        throw Rejection(fmt::format("The source is {} bytes, which is more than the limit of {}.", sources.size,
                                    format_size(problem_.limits.source)));
    }
    if (std::ranges::count(sources.compiled, entry_point) > 0) {
        sources.entry = entry_point;
        sources.hash = hash_of(sources.hash, sources.entry);
    }
    sources = with_included_files(std::move(sources), problem_, runtime_.languages());
    result.start = start_of(sources, asked_);
    return solution_spec(std::move(sources), runtime_, problem_);
}

std::optional<HeaderRequest> Grader::foresee(const Submission& submission) {
    try {
        Result unused;
        auto spec = spec_of(submission, {}, unused);
        auto wish = foresee_build(runtime_, spec, runtime_.options().reuse);
        return wish && Attempt(*harness_, std::move(spec)).known().is_blank() ? wish : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

void Grader::judge(const Submission& submission, const GradeOptions& options, Result& result) {
    if (timing_failure_) {
        std::rethrow_exception(timing_failure_);
    }
    if (inner_) {
        result = with_found_tests().grade_as_given(submission, options);
        return;
    }
    Attempt attempt(*harness_, spec_of(submission, options, result));
    try {
        attempt.require_compiles();
        const RuleCheck rules(problem_, attempt.spec().sources, runtime_.languages());
        if (rules.disqualifies(result)) {
            attempt.known().save();
            return;
        }
        auto tally = run_tests(
            *harness_, *make_scorer(*harness_), [&](const Batch& batch) { return attempt.results_of(batch); },
            options.schedule);
        const auto feedback =
            options.explain && runtime_.options().explain ? gather_feedback(attempt, tally.tests) : Feedback();
        rules.add_tests(*make_scorer(*harness_), tally);
        summarise(problem_, std::move(tally), result);
        add_feedback(feedback, result);
        add_warnings(attempt, result);
    } catch (const Rejection& rejection) {
        attempt.known().save();
        const auto& sources = attempt.spec().sources;
        sound_builds_.get(sources.language, [&] {
            require_sound_build(*harness_, runtime_.languages().at(sources.language->id));
            return true;
        });
        result.notes = compiler_notes(rejection.details(), sources);
        throw with_advice(rejection, result.notes, *sources.language);
    }
    attempt.known().save();
}

// A program may take its own input.txt, or ONLINE_JUDGE, for a sign not to read standard input.
Result Grader::grade(const Submission& submission, const GradeOptions& options) {
    auto result = grade_as_given(submission, options);
    const auto bare = result.score && result.verdict != Verdict::accepted
                          ? without_surroundings(submission, runtime_.languages())
                          : std::nullopt;
    if (!bare) {
        return result;
    }
    auto quietly = options;
    quietly.explain = false;
    const auto other = grade_as_given(*bare, quietly);
    if (other.is_host_shortage) {
        return other;
    }
    return other.verdict == Verdict::accepted || other.score > result.score ? grade_as_given(*bare, options) : result;
}

Result Grader::grade_as_given(const Submission& submission, const GradeOptions& options) {
    Result result;
    if (!run_guarded(result, [&] { judge(submission, options, result); })) {
        list_skipped_groups(problem_, result);
    }
    return result;
}

bool Grader::run_guarded(Result& result, const std::function<void()>& work) {
    result = {.problem = printable_line(problem_.id),
              .max_score = round_score(problem_.max_score),
              .complete = is_complete_,
              .time_scale = runtime_.options().time_scale,
              .machine = machine_name()};
    try {
        with_mended_cache(work);
        return true;
    } catch (const Rejection& rejection) {
        result.verdict = Verdict::compile_error;
        result.score = 0;
        result.tests.clear();
        result.message = printable_line(rejection.what());
        result.details = plain_section(rejection.details());
    } catch (const ProblemFault& fault) {
        set_judge_error(result, problem_at_fault + to_string({fault.where(), fault.what()}) + ".", fault.details());
        result.is_fault_of_problem = true;
    } catch (const ProblemChanged&) {
        throw;
    } catch (const std::exception& error) {
        const std::string_view cause = error.what();
        const auto first_line = split(cause, '\n').front();
        set_judge_error(result, fmt::format("The judge failed: {}{}", first_line, first_line.ends_with('.') ? "" : "."),
                        plain_section(trim(cause.substr(first_line.size()))));
        result.is_host_shortage = sandbox::is_shortage(error);
    }
    return false;
}

} // namespace judge
