#include "judge/grading/scoring/scorer.hpp"

#include "judge/grading/scoring/package_scorers.hpp"

#include <algorithm>

namespace judge {
namespace {

// A group earns its points, or a share for each test that passes, by its weight, and the problem their sum.
class PointsScorer : public Scorer {
public:
    explicit PointsScorer(const Problem& problem) : problem_(problem) {}

    NodeGrade grade_test(const TestNode& /*leaf*/, const TestNode& /*parent*/, TestResult& test) override {
        // A suite's test may give a part of its points.
        return {test.verdict, std::holds_alternative<SuiteKind>(problem_.kind) ? test.score_multiplier.value_or(0) : 0};
    }

    NodeGrade grade_group(const TestNode& node, std::span<const NodeGrade> members) override {
        NodeGrade grade{node.group ? Verdict::skipped : Verdict::accepted};
        for (const auto& member : members) {
            grade.score += member.score;
            if (!is_failure(grade.verdict) && member.verdict != Verdict::skipped) {
                grade.verdict = member.verdict;
            }
        }
        if (node.group) {
            const auto& group = problem_.groups[*node.group];
            const auto passed = static_cast<size_t>(std::ranges::count_if(members, &NodeGrade::accepted));
            double earned = 0;
            for (size_t i = 0; i < members.size(); ++i) {
                earned += group.weight_of(i) * (members[i].accepted() ? 1 : members[i].score);
            }
            const double share = earned > 0 ? earned / group.total_weight() : 0;
            grade.score =
                group.scoring == Group::Scoring::each || passed == group.test_count() ? group.points * share : 0;
        }
        return grade;
    }

private:
    const Problem& problem_;
};

std::unique_ptr<Scorer> scorer_for(const ByPoints& /*rules*/, Harness& harness) {
    return std::make_unique<PointsScorer>(harness.problem());
}

} // namespace

std::unique_ptr<Scorer> make_scorer(Harness& harness) {
    return std::visit([&](const auto& rules) { return scorer_for(rules, harness); }, harness.problem().scoring);
}

} // namespace judge
