#pragma once

#include "judge/problem/author_program.hpp"

#include <limits>
#include <optional>
#include <variant>

namespace judge {

constexpr double unbounded = std::numeric_limits<double>::infinity();

// What a node is worth under ByGraders.
struct Grading {
    bool custom = false;
    std::vector<std::string> flags;
    double accept_score = 1;
    double reject_score = 0;
    double lowest = -unbounded;
    double highest = unbounded;
};

// How a node's score follows from its members' under ByAggregation.
enum class Aggregation { pass_fail, sum, min };

// The order in which tests run and scores add up. A leaf stands for tests, and any other node for a group of nodes.
struct TestNode {
    // As in "secret/group1/003". The root's is "".
    std::string name;
    // Of a leaf: the place of its first test in Problem::groups. A node that results list as a group has only `group`.
    std::optional<size_t> group;
    std::optional<size_t> test;
    size_t test_count = 1;
    std::vector<TestNode> members;

    // Whether the members after one that is not accepted are left out.
    bool stops_at_failure = false;
    // The names of earlier nodes. If one of them is not accepted, this one is left out.
    std::vector<std::string> required_groups;

    Grading grading;
    Aggregation aggregation = Aggregation::pass_fail;
    double max_score = unbounded;

    [[nodiscard]] bool is_leaf() const { return test.has_value(); }
    // Whether its grader passes over the samples. Groups below the root inherit the flag, but it counts only there.
    [[nodiscard]] bool ignores_sample() const;
};

// Each group earns its points, or a share of them.
struct ByPoints {};

// The graders of an ICPC package's testdata.yaml.
struct ByGraders {
    // Whether the graders only decide the verdict, which then earns all or nothing.
    bool is_pass_fail = true;
    bool checker_must_score = false;
    std::optional<AuthorProgram> custom_grader;
};

// The max_score and score_aggregation of an ICPC package's test_group.yaml.
struct ByAggregation {
    // In the draft of 2023-07, score.txt holds what score_multiplier.txt holds now.
    bool score_is_multiplier = false;
};

using Scoring = std::variant<ByPoints, ByGraders, ByAggregation>;

} // namespace judge
