#pragma once

#include "judge/grading/schedule.hpp"
#include "judge/grading/trial/trial.hpp"

namespace judge {

struct GradeOptions {
    ScheduleOptions schedule;
    // False where nobody will read why it failed. The runtime's options can turn explanations off too.
    bool explain = true;
    // The main file, if a jury names one.
    std::string entry_point;
};

// The one grading path: a problem and a submission in, a result out. Any number of threads may grade at once.
class Grader {
public:
    // One that is only for trials also takes a problem none of whose tests can run.
    enum class Purpose { grades, trials };

    // The runtime must outlive it. Throws InputError if the problem names an unknown language or none of its tests
    // can run, ProblemChanged, and a shortage of the host. For a problem without a time limit, it first times the
    // jury's solutions, unless the cache knows the outcome.
    Grader(Runtime& runtime, Problem problem, Purpose purpose = Purpose::grades)
        : Grader(runtime, std::move(problem), purpose, true) {}
    Grader(const Grader&) = delete;
    Grader& operator=(const Grader&) = delete;

    // The instructor's view. A failure of the host or of the problem comes back as a JE. Throws only ProblemChanged,
    // and that only for a problem whose files are not held.
    Result grade(const Submission& submission, const GradeOptions& options = {});

    // Runs it without a grade, on what `check_trial` has passed. It fails and throws as `grade` does.
    TrialResult try_out(const Submission& submission, const Trial& trial);

    // The precompiled headers that grading it will look for, if any. What is wrong with it is left for `grade` to find.
    std::optional<HeaderRequest> foresee(const Submission& submission);

    // A suite's groups are empty here, since its tests are found when the first submission comes.
    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] Harness& harness() const { return *harness_; }
    [[nodiscard]] const std::vector<const Language*>& languages() const { return allowed_; }

private:
    Grader(Runtime& runtime, Problem problem, Purpose purpose, bool is_outer);

    Grader& with_found_tests();
    void find_maximum();
    void check_some_test_can_run();
    Result grade_as_given(const Submission& submission, const GradeOptions& options);
    // Starts a result, and makes a CE or a JE of what `work` throws. False if it did.
    bool run_guarded(Result& result, const std::function<void()>& work);
    void run_trial(const Submission& submission, const Trial& trial, TrialResult& tried);
    BuildSpec plain_spec_of(const Submission& submission, const Asked& asked, const std::string& entry_point,
                            Result& result);
    BuildSpec spec_of(const Submission& submission, const GradeOptions& options, Result& result);
    void judge(const Submission& submission, const GradeOptions& options, Result& result);

    Runtime& runtime_;
    Problem problem_;
    std::vector<const Language*> allowed_;
    Asked asked_;
    std::exception_ptr timing_failure_;
    std::unique_ptr<Harness> harness_;
    OnceEach<const Language*, bool> sound_builds_;
    bool is_complete_ = true;
    // For a problem that `awaits_tests`: it grades a copy, which gets them while other threads read `problem_`.
    std::unique_ptr<Grader> inner_;
    Once<bool> tests_found_;
};

} // namespace judge
