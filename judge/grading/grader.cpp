#include "judge/grading/grader.hpp"

#include "judge/base/display.hpp"
#include "judge/base/hash.hpp"
#include "judge/base/installation.hpp"
#include "judge/base/parallel.hpp"
#include "judge/base/text.hpp"
#include "judge/explain/notes.hpp"
#include "judge/grading/feedback.hpp"
#include "judge/grading/package_programs.hpp"
#include "judge/grading/package_tests.hpp"
#include "judge/grading/package_timing.hpp"
#include "judge/runtime/builder.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace judge {
namespace {

constexpr auto no_answer = "Skipped: it has no written answer, and the reference solution is absent.";
constexpr auto problem_at_fault = "The problem is at fault, not the submission: ";
constexpr auto after_failure = "Skipped after an earlier failure.";

TestResult skipped(const char* reason, const Group& group, const Test& test) {
    return placed({.message = reason, .hidden_message = reason}, group, test);
}

// Decides which tests run. Tests finish in any order, but the results are those of running them one by one.
class Schedule {
public:
    Schedule(Attempt& attempt, const GradeOptions& options)
        : attempt_(attempt), groups_(attempt.materials().problem().groups), options_(options),
          time_outs_(groups_.size()) {
        for (const auto& group : groups_) {
            results_.emplace_back(group.tests.size());
        }
    }

    TestResults run() {
        const bool has_functions = !attempt_.materials().problem().functions.empty();
        std::vector<Place> places;
        for (size_t g = 0; g < groups_.size(); ++g) {
            for (size_t t = 0; t < groups_[g].tests.size(); ++t) {
                places.emplace_back(g, t);
            }
        }
        if (has_functions) {
            parallel_for(groups_.size(), options_.jobs, [&](size_t g) { run_group(g); });
        } else {
            parallel_for(places.size(), options_.jobs, [&](size_t i) { run_test(places[i]); });
        }
        for (const auto& [g, t] : places) {
            if (const char* reason = reason_to_skip({g, t})) {
                results_[g][t] = skipped(reason, groups_[g], groups_[g].tests[t]);
            }
        }
        return std::move(results_);
    }

private:
    using Place = std::pair<size_t, size_t>;

    const char* reason_to_skip(Place place) {
        const std::lock_guard lock(mutex_);
        const auto [g, t] = place;
        if (!attempt_.materials().can_run(groups_[g].tests[t])) {
            return no_answer;
        }
        if (options_.stop_at_first_failure && first_failure_ < place) {
            return after_failure;
        }
        const auto earlier =
            std::ranges::count_if(time_outs_[g], [&](size_t timed_out) { return timed_out < place.second; });
        return static_cast<size_t>(earlier) >= most_time_outs ? after_time_outs : nullptr;
    }

    void note(Place place, TestResult result) {
        const std::lock_guard lock(mutex_);
        if (is_failure(result.verdict)) {
            first_failure_ = std::min(first_failure_, place);
        }
        results_[place.first][place.second] = std::move(result);
    }

    void run_test(Place place) {
        if (reason_to_skip(place) != nullptr) {
            return;
        }
        auto result = attempt_.result_of(groups_[place.first], groups_[place.first].tests[place.second]);
        if (result.verdict == Verdict::time_limit) {
            const std::lock_guard lock(mutex_);
            time_outs_[place.first].push_back(place.second);
        }
        note(place, std::move(result));
    }

    void run_group(size_t g) {
        if (reason_to_skip({g, 0}) != after_failure) {
            auto results = attempt_.results_of(groups_[g]);
            for (size_t t = 0; t < results.size(); ++t) {
                note({g, t}, std::move(results[t]));
            }
        }
    }

    Attempt& attempt_;
    const std::vector<Group>& groups_;
    const GradeOptions& options_;
    std::mutex mutex_;
    TestResults results_;
    std::vector<std::vector<size_t>> time_outs_;
    Place first_failure_{SIZE_MAX, 0};
};

void set_judge_error(Result& result, std::string_view sentence, std::string_view details) {
    result.verdict = Verdict::judge_error;
    result.score.reset();
    result.message = printable_line(sentence);
    result.hidden_message = result.message;
    result.details = plain_section(details);
    result.tests.clear();
}

std::unique_ptr<const Problem> timed_copy(Runtime& runtime, const Problem& problem, std::exception_ptr& failure) {
    try {
        return with_derived_time_limit(runtime, problem);
    } catch (...) {
        failure = std::current_exception();
        return nullptr;
    }
}

} // namespace

Grader::Grader(Runtime& runtime, const Problem& problem)
    : timed_(timed_copy(runtime, problem, timing_failure_)), materials_(runtime, timed_ ? *timed_ : problem),
      allowed_(allowed_languages(problem, runtime.languages())) {
    runtime.require_out_of_reach(problem.file);
    if (materials_.has_reference()) {
        runtime.require_out_of_reach(problem.reference.path);
    }
    bool any_can_run = false;
    for (const auto& group : problem.groups) {
        for (const auto& test : group.tests) {
            any_can_run = any_can_run || materials_.can_run(test);
            is_complete_ = is_complete_ && materials_.can_run(test);
        }
    }
    if (problem.groups.empty()) {
        throw InputError({problem.file.string()}, "no test can run: this copy of the problem has none");
    }
    if (!any_can_run) {
        throw InputError(problem.reference.named_at,
                         fmt::format("no test can run: none has a written answer, and the reference {} is absent",
                                     problem.reference.path.string()));
    }
}

BuildSpec Grader::spec_of(const Submission& submission, const GradeOptions& options, Result& result) {
    const auto& problem = materials_.problem();
    auto sources = read_sources(submission, materials_.runtime().languages(), problem.id);
    const auto& language = *sources.language;
    result.language = language.id;
    if (std::ranges::count(allowed_, &language) == 0) {
        std::vector<std::string> names(allowed_.size());
        std::ranges::transform(allowed_, names.begin(), &Language::name);
        throw Rejection(
            fmt::format("This problem cannot be solved in {}; it takes {}.", language.name, join(names, ", ")));
    }
    if (sources.size > problem.limits.source) {
        throw Rejection(fmt::format("The source is {} bytes, which is more than the limit of {}.", sources.size,
                                    format_size(problem.limits.source)));
    }
    if (std::ranges::count(sources.compiled, options.entry_point) > 0) {
        sources.entry = options.entry_point;
        sources.hash = hash_of(sources.hash, sources.entry);
    }
    sources = with_included_files(std::move(sources), problem, materials_.runtime().languages());
    return {std::move(sources), &materials_.runtime().toolchain(language, problem.package != nullptr),
            problem.functions};
}

std::optional<HeaderRequest> Grader::foresee(const Submission& submission) {
    auto& runtime = materials_.runtime();
    try {
        Result unused;
        auto spec = spec_of(submission, {}, unused);
        auto wish = foresee_build(runtime, spec, runtime.options().reuse);
        return wish && Attempt(materials_, std::move(spec)).known().is_blank() ? wish : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

void Grader::judge(const Submission& submission, const GradeOptions& options, Result& result) {
    if (timing_failure_) {
        std::rethrow_exception(timing_failure_);
    }
    Attempt attempt(materials_, spec_of(submission, options, result));
    try {
        attempt.require_compiles();
        if (materials_.problem().package) {
            judge_package(attempt, options, result);
        } else {
            auto tests = Schedule(attempt, options).run();
            const bool explains = materials_.runtime().options().explain && !options.stop_at_first_failure;
            const auto feedback = explains ? gather_feedback(attempt, tests) : Feedback();
            score(materials_.problem(), std::move(tests), result);
            add_feedback(feedback, result);
        }
    } catch (const Rejection& rejection) {
        result.notes = compiler_notes(rejection.details(), file_names_of(&attempt.spec().sources));
        attempt.known().save();
        throw;
    }
    attempt.known().save();
}

Result Grader::grade(const Submission& submission, const GradeOptions& options) {
    const auto& problem = materials_.problem();
    Result result{.problem = printable_line(problem.id),
                  .max_score = round_score(problem.max_score()),
                  .complete = is_complete_,
                  .time_scale = materials_.runtime().options().time_scale,
                  .machine = machine_name()};
    try {
        judge(submission, options, result);
        return result;
    } catch (const Rejection& rejection) {
        result.verdict = Verdict::compile_error;
        result.score = 0;
        result.tests.clear();
        result.message = printable_line(rejection.what());
        result.details = plain_section(rejection.details());
    } catch (const ProblemFault& fault) {
        set_judge_error(result, problem_at_fault + to_string({fault.where(), fault.what()}) + ".", fault.details());
        result.is_fault_of_problem = true;
    } catch (const std::exception& error) {
        const std::string_view cause = error.what();
        const auto first_line = split(cause, '\n').front();
        set_judge_error(result, fmt::format("The judge failed: {}{}", first_line, first_line.ends_with('.') ? "" : "."),
                        trim(cause.substr(first_line.size())));
    }
    list_skipped_groups(problem, result);
    return result;
}

} // namespace judge
