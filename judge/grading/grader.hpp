#pragma once

#include "judge/grading/materials.hpp"
#include "judge/result/result.hpp"

namespace judge {

struct GradeOptions {
    // How many of the submission's tests may run at once.
    size_t jobs = 1;
    // For when only the verdict matters: the tests after the first failure are skipped, and nothing is explained.
    bool stop_at_first_failure = false;
    // For an ICPC package: whether the tests that cannot count run too, and the main file, if the jury names one.
    bool every_test = false;
    std::string entry_point;
};

// The one grading path: a problem and a submission in, a result out. Any number of threads may grade at once.
class Grader {
public:
    // Both must outlive it. Throws InputError if the problem names an unknown language, or none of its tests can run.
    // For a package without a time limit, it first times the jury's solutions, unless the cache knows the outcome.
    Grader(Runtime& runtime, const Problem& problem);

    // The instructor's view. A failure of the host or of the problem comes back as a JE.
    Result grade(const Submission& submission, const GradeOptions& options = {});

    // The precompiled headers that grading it will look for, if any. What is wrong with it is left for `grade` to find.
    std::optional<HeaderRequest> foresee(const Submission& submission);

    Materials& materials() { return materials_; }

private:
    BuildSpec spec_of(const Submission& submission, const GradeOptions& options, Result& result);
    void judge(const Submission& submission, const GradeOptions& options, Result& result);

    std::exception_ptr timing_failure_;
    std::unique_ptr<const Problem> timed_;
    Materials materials_;
    std::vector<const Language*> allowed_;
    bool is_complete_ = true;
};

} // namespace judge
