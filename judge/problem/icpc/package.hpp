#pragma once

#include "judge/base/submission.hpp"
#include "judge/problem/problem.hpp"

// What an ICPC package says in its own terms. The loader lowers all that judging needs to a Problem's ordinary fields.
namespace judge::icpc {

enum class Version { legacy, draft_2023_07, v2025_09 };

// What a jury's solution must do on the tests that `tests` matches, or on all where that is empty.
struct Expectation {
    std::string tests;
    // Verdict codes. None means any.
    std::vector<std::string> permitted;
    std::vector<std::string> required;
    std::optional<std::pair<double, double>> score;
    std::string message;
};

struct Solution {
    fs::path path;
    // The name of its folder under submissions/.
    std::string label;
    // As submissions.yaml gives them, if it does.
    std::string language;
    std::string entry_point;
    // None where the label alone says what is expected of the overall verdict.
    std::vector<Expectation> expectations;
    // Patterns of the tests on which it has to be well within the time limit, and of those on one of which it has to be
    // well past it. "" stands for all tests.
    std::vector<std::string> fast_on;
    std::vector<std::string> slow_on;
};

struct Package {
    enum class Scoring {
        pass_fail,
        // By graders and testdata.yaml.
        graded,
        // By max_score and score_aggregation.
        aggregated
    };

    fs::path folder;
    Version version = Version::legacy;
    Scoring scoring = Scoring::pass_fail;
    bool minimize = false;
    bool validator_scores = false;
    // The time limit is at least this many times what a fast solution takes,
    double ac_to_time_limit = 5;
    // and a slow solution takes at least this many times the limit.
    double time_limit_to_tle = 2;

    std::vector<AuthorProgram> output_validators;
    std::vector<AuthorProgram> input_validators;
    std::optional<AuthorProgram> grader;
    // By the name of a test, and then of an input validator, where "" stands for all.
    std::map<std::string, std::map<std::string, std::vector<std::string>>> input_validator_arguments;
    // By "name" and "name.variant".
    std::map<std::string, std::string> constants;
    std::vector<Solution> solutions;
    // What the loader passed over.
    std::vector<Diagnostic> warnings;
};

// Replaces each {{name}} that names a constant.
std::string with_constants(const Package& package, std::string_view text);

// The judge's id for a language code of the format: "python" for "python3".
std::string language_id(const std::string& code);

// Whether a pattern of submissions.yaml, with * and {a,b}, matches a path or a folder above it.
bool matches_pattern(const std::string& pattern, const std::string& path);
// The same for the name of a test, which the empty pattern matches too.
bool selects_test(const std::string& pattern, const std::string& name);
// The names of the tests that any of the patterns selects, in the problem's order.
std::vector<std::string> tests_selected_by(const std::vector<std::string>& patterns, const Problem& problem);

} // namespace judge::icpc
