#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/icpc/package.hpp"

namespace judge::icpc {

// What a test or a folder takes over from the folder around it.
struct Inherited {
    Grading grading;
    bool stops_at_rejection = true;
    std::vector<std::string> validator_arguments;
    Location validator_arguments_at;
    std::map<std::string, std::vector<std::string>> input_validator_arguments;
    std::vector<std::string> arguments;
    bool full_feedback = false;
};

// The settings of a folder: test_group.yaml or, by its earlier name, testdata.yaml.
fs::path group_settings_file(const fs::path& folder, const Package& package);

// Applies the settings of a folder or of one test.
void read_inherited(const yaml::Node& settings, Package& package, Inherited& inherited);

// The scoring of the later versions. A max_score that is not given is left as not a number.
void read_aggregation(const yaml::Node& settings, TestNode& group);

// Gives each group and test below `group` its max_score.
void share_out_scores(TestNode& group, const Package& package);

// The score of a submission that passes every test below a graded `group`; infinite where that cannot be known.
double best_graded_score(const TestNode& group, const Package& package);

} // namespace judge::icpc
