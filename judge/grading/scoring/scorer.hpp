#pragma once

#include "judge/grading/harness/harness.hpp"

namespace judge {

// What a test or a group comes to.
struct NodeGrade {
    Verdict verdict = Verdict::accepted;
    double score = 0;

    [[nodiscard]] bool accepted() const { return verdict == Verdict::accepted; }
};

// One way to make verdicts and scores of a tree of tests. It throws ProblemFault.
class Scorer {
public:
    virtual ~Scorer() = default;

    // Leaves in `test` the score that results are to show for it, if any.
    virtual NodeGrade grade_test(const TestNode& leaf, const TestNode& parent, TestResult& test) = 0;
    // `members` has a grade for each test and group directly below, up to where the group stopped.
    virtual NodeGrade grade_group(const TestNode& group, std::span<const NodeGrade> members) = 0;
    // The score that results show for a grade, of a whole that is worth `points`.
    [[nodiscard]] virtual double shown_score(const NodeGrade& grade, double /*points*/) const { return grade.score; }
};

std::unique_ptr<Scorer> make_scorer(Harness& harness);

} // namespace judge
