#include "judge/grading/scoring/package_scorers.hpp"

#include "judge/base/display.hpp"
#include "judge/runtime/limits.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <numeric>
#include <utility>

namespace judge {
namespace {

Verdict first_error(std::span<const NodeGrade> grades) {
    const auto found = std::ranges::find_if_not(grades, &NodeGrade::accepted);
    return found == grades.end() ? Verdict::accepted : found->verdict;
}

Verdict worst_error(std::span<const NodeGrade> grades) {
    using enum Verdict;
    for (const auto verdict : {runtime_error, memory_limit, time_limit, output_limit, wrong_answer}) {
        if (std::ranges::find(grades, verdict, &NodeGrade::verdict) != grades.end()) {
            return verdict;
        }
    }
    return accepted;
}

double combine_scores(std::span<const NodeGrade> grades, std::string_view mode) {
    if (mode == "min" || mode == "max") {
        const auto [least, most] = std::ranges::minmax(grades, {}, &NodeGrade::score);
        return mode == "min" ? least.score : most.score;
    }
    const double sum = std::accumulate(grades.begin(), grades.end(), 0.0,
                                       [](double total, const NodeGrade& grade) { return total + grade.score; });
    return mode == "avg" ? sum / static_cast<double>(grades.size()) : sum;
}

bool has_flag(const TestNode& group, std::string_view flag) {
    return std::ranges::find(group.grading.flags, flag) != group.grading.flags.end();
}

NodeGrade default_grade(const TestNode& group, std::span<const NodeGrade> grades) {
    grades = group.ignores_sample() ? grades.last(1) : grades;
    NodeGrade grade{worst_error(grades), combine_scores(grades, "sum")};
    for (const auto& flag : group.grading.flags) {
        if (flag == "sum" || flag == "avg" || flag == "min" || flag == "max") {
            grade.score = combine_scores(grades, flag);
        }
        grade.verdict = flag == "first_error"     ? first_error(grades)
                        : flag == "worst_error"   ? worst_error(grades)
                        : flag == "always_accept" ? Verdict::accepted
                                                  : grade.verdict;
    }
    if (has_flag(group, "accept_if_any_accepted") && std::ranges::any_of(grades, &NodeGrade::accepted)) {
        grade.verdict = Verdict::accepted;
    }
    return grade;
}

ProblemFault checker_fault(const Problem& problem, const TestResult& test, std::string_view cause) {
    return {{problem.file.string()}, fmt::format("on {} the output validator {}", test.name, cause)};
}

// Results show a test's score only where its checker had a say in it.
NodeGrade with_shown_score(TestResult& test, double score) {
    test.score = test.score || test.score_multiplier ? std::optional(score) : std::nullopt;
    return {test.verdict, score};
}

class GraderScorer : public Scorer {
public:
    GraderScorer(const ByGraders& rules, Harness& harness) : rules_(rules), harness_(harness) {}

    NodeGrade grade_test(const TestNode& leaf, const TestNode& /*parent*/, TestResult& test) override {
        const bool accepted = test.verdict == Verdict::accepted;
        if (accepted && !test.score && rules_.checker_must_score) {
            throw checker_fault(harness_.problem(), test, "accepted without writing score.txt");
        }
        const auto grade = with_shown_score(test, accepted ? test.score.value_or(leaf.grading.accept_score)
                                                           : leaf.grading.reject_score);
        if (rules_.is_pass_fail) {
            test.score.reset();
        }
        return grade;
    }

    NodeGrade grade_group(const TestNode& group, std::span<const NodeGrade> members) override {
        auto grade = group.grading.custom ? custom_grade(group, members) : default_grade(group, members);
        // The format ignores the score that comes with a rejection.
        grade.score = grade.accepted() ? grade.score : group.grading.reject_score;
        return grade;
    }

    [[nodiscard]] double shown_score(const NodeGrade& grade, double points) const override {
        return !rules_.is_pass_fail ? grade.score : grade.accepted() ? points : 0;
    }

private:
    NodeGrade custom_grade(const TestNode& group, std::span<const NodeGrade> members) {
        std::string input;
        for (const auto& grade : members) {
            input += fmt::format("{} {}\n", code(in_package_terms(grade.verdict)), grade.score);
        }
        const auto& grader = rules_.custom_grader.value();
        const auto limits = author_limits(harness_.runtime(), harness_.problem().limits);
        const auto ran = harness_.programs().run(grader, {limits, group.grading.flags, Bytes(std::move(input))});
        const auto text = trim(ran.output.view());
        const size_t gap = std::min(text.find_first_of(" \t\n"), text.size());
        const auto verdict = verdict_with_code(text.substr(0, gap));
        const auto score = parse_number(trim(text.substr(gap)));
        if (!score || !verdict || *verdict >= Verdict::compile_error) {
            throw ProblemFault({harness_.problem().file.string()},
                               printable_line(describe(grader)) + " did not print a verdict and a score");
        }
        const auto ours =
            std::ranges::find(members, *verdict, [](const NodeGrade& one) { return in_package_terms(one.verdict); });
        return {ours != members.end() ? ours->verdict : *verdict, *score};
    }

    const ByGraders& rules_;
    Harness& harness_;
};

class AggregationScorer : public Scorer {
public:
    AggregationScorer(const ByAggregation& rules, const Problem& problem) : rules_(rules), problem_(problem) {}

    NodeGrade grade_test(const TestNode& leaf, const TestNode& parent, TestResult& test) override {
        const bool earns = test.verdict == Verdict::accepted && leaf.name.starts_with("secret");
        return with_shown_score(test, earns ? earned(leaf, parent, test) : 0);
    }

    NodeGrade grade_group(const TestNode& group, std::span<const NodeGrade> members) override {
        const auto verdict = first_error(members);
        if (group.name.empty() || group.name == "sample") {
            return {verdict, members.back().score};
        }
        if (group.aggregation == Aggregation::pass_fail) {
            return {verdict, verdict == Verdict::accepted ? group.max_score : 0};
        }
        const double score = combine_scores(members, group.aggregation == Aggregation::min ? "min" : "sum");
        if (round_score(score) > group.max_score) {
            throw ProblemFault({problem_.file.string()},
                               fmt::format("{} earns {}, which is more than its max_score of {}",
                                           printable_line(group.name), format_score(score),
                                           format_score(group.max_score)));
        }
        return {verdict, score};
    }

private:
    [[nodiscard]] double earned(const TestNode& leaf, const TestNode& group, const TestResult& test) const {
        auto score = test.score;
        auto multiplier = test.score_multiplier;
        if (leaf.max_score == unbounded && multiplier) {
            throw checker_fault(problem_, test, "wrote score_multiplier.txt, but the score has no maximum");
        }
        if (leaf.max_score == unbounded) {
            return score && *score >= 0
                       ? *score
                       : throw checker_fault(problem_, test, "wrote no score of 0 or more to score.txt");
        }
        if (rules_.score_is_multiplier && score && !multiplier) {
            multiplier = std::exchange(score, std::nullopt);
        }
        if ((score && multiplier) || ((score || multiplier) && group.aggregation == Aggregation::pass_fail)) {
            throw checker_fault(problem_, test,
                                score && multiplier ? "wrote both score.txt and score_multiplier.txt"
                                                    : "gave a score, but the group is passed or failed as a whole");
        }
        const double points = score.value_or(multiplier.value_or(1) * leaf.max_score);
        if (points < 0 || points > leaf.max_score + 1e-9) {
            throw checker_fault(problem_, test,
                                fmt::format("gave a score outside the range of 0 to {}", format_score(leaf.max_score)));
        }
        return points;
    }

    const ByAggregation& rules_;
    const Problem& problem_;
};

} // namespace

std::unique_ptr<Scorer> scorer_for(const ByGraders& rules, Harness& harness) {
    return std::make_unique<GraderScorer>(rules, harness);
}

std::unique_ptr<Scorer> scorer_for(const ByAggregation& rules, Harness& harness) {
    return std::make_unique<AggregationScorer>(rules, harness.problem());
}

Verdict in_package_terms(Verdict verdict) {
    return verdict == Verdict::memory_limit   ? Verdict::runtime_error
           : verdict == Verdict::output_limit ? Verdict::wrong_answer
                                              : verdict;
}

} // namespace judge
