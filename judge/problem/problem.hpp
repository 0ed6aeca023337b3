#pragma once

#include "judge/base/units.hpp"
#include "judge/problem/instructor_build.hpp"
#include "judge/problem/kinds/kinds.hpp"
#include "judge/problem/localized.hpp"
#include "judge/problem/rules.hpp"
#include "judge/problem/test_tree.hpp"

#include <memory>

namespace judge {

class ProblemFiles;

namespace icpc {
struct Package;
}

// What a submission is held to.
struct Limits {
    std::chrono::milliseconds time{2000};
    size_t memory = 256 * mebibyte;
    size_t output = 8 * mebibyte;
    size_t source = 256 * kibibyte;
};

// What a problem allows its checkers and its interactor, where it says so.
struct ValidatorLimits {
    std::chrono::milliseconds time{60'000};
    size_t memory = 2048 * mebibyte;
};

// For a problem that gives no time limit: it follows from the time that these solutions take on this host.
struct TimeLimitRule {
    struct Solution {
        fs::path path;
        std::string entry_point;
        // Throws InputError.
        std::function<Submission()> read;
        // The names of the tests on which its time counts; none means all.
        std::vector<std::string> tests;
    };

    double multiplier = 5;
    // In seconds.
    double resolution = 1;
    std::vector<Solution> solutions;
};

struct Test {
    std::string name;
    // The place of the written answer, or else of the test.
    Location where;
    TestCase content;
    // One of many that a pattern made. A result only counts those that pass, and a student may get to see one.
    bool enumerated = false;
    // Whether a student sees it when it fails, though its group is hidden.
    bool shown_on_failure = false;
    // Its share of the group's points, against the other tests' weights.
    double weight = 1;
    // Set where a suite shows or hides it, whatever its group does.
    std::optional<bool> visible;

    template <typename Case>
    [[nodiscard]] const Case& as() const {
        return std::get<Case>(content);
    }
};

// Tests as results list them.
struct Group {
    enum class Scoring { each, all };

    std::string name;
    double points = 0;
    Scoring scoring = Scoring::each;
    bool visible = false;
    // Whether its other tests are skipped once a few have run out of time.
    bool gives_up_on_time_outs = true;
    std::vector<Test> tests;
    // Whether a leak or a bad access fails a test, in the languages that can tell.
    bool memory_check = false;
    // Each counts as one more test. A group that has them may have no other.
    std::vector<Rule> rules;

    [[nodiscard]] size_t test_count() const { return tests.size() + rules.size(); }
    [[nodiscard]] bool shows(const Test& test) const { return test.visible.value_or(visible); }
    // Of a test, or from the last of those on, of a rule.
    [[nodiscard]] double weight_of(size_t test) const { return test < tests.size() ? tests[test].weight : 1; }
    [[nodiscard]] double total_weight() const;
};

constexpr std::string_view examples_group = "examples";
constexpr size_t most_tests = 100'000;

// One version of a problem, in the same terms whether it came from a YAML file or from an ICPC package.
struct Problem {
    std::string id;
    fs::path file;
    // Every file that this version was made from. Test data is read through it, and from nowhere else.
    std::shared_ptr<ProblemFiles> files;

    Localized title;
    // Markdown.
    Localized statement;
    std::string author;
    std::string date;
    std::string source;
    std::vector<std::string> tags;

    ProblemKind kind;
    // None means all.
    std::vector<std::string> languages;
    Location languages_at;
    // Set for a contest's problem: it may name languages that this judge lacks, and runs on the tools of contests.
    // Standard error counts as output, and students see only what its validators write for teams.
    bool is_from_contest = false;
    // Files that join each submission, and those that a student begins with.
    ByLanguage<SourceFile> provided;
    ByLanguage<SourceFile> starter;
    BuildSettings build;
    // A submission that breaks one earns nothing.
    std::vector<Rule> rules;

    Limits limits;
    // While this is set, `limits.time` only stands in.
    std::optional<TimeLimitRule> time_limit_rule;
    std::optional<ValidatorLimits> validator_limits;

    // Its path is empty where the format has none.
    AuthorProgram reference;
    // Set where the problem does not name it, so that it may be in any language.
    bool has_default_reference = false;
    // All that judging may run, each once: the reference, generators, checkers, the interactor and the grader.
    std::vector<AuthorProgram> programs;
    // Holds <label>/<solution>, for solutions with a known verdict.
    fs::path known_solutions;

    // The examples, if there are any, come first as a visible group without points.
    std::vector<Group> groups;
    TestNode tree;
    Scoring scoring;
    // 0 where there is no maximum.
    double max_score = 0;
    // Of the problem that this is the students' copy of.
    struct {
        size_t tests = 0;
        double points = 0;
    } left_out;

    bool counterexamples = true;
    // Valid inputs or calls that earn nothing, and that a student may see as a counterexample.
    Group small_inputs;

    // What an ICPC package says besides, for `verify` and `export`. Judging never looks at it.
    std::shared_ptr<const icpc::Package> package;

    // "io", "function", "checker", "interactive" or "suite".
    [[nodiscard]] std::string_view kind_name() const;
    [[nodiscard]] const std::vector<Function>& asked_functions() const;
    [[nodiscard]] bool has_several_answers() const;
    [[nodiscard]] const std::vector<Test>& examples() const;

    // Makes a program a part of the problem, and its files a part of this version.
    void add_program(const AuthorProgram& program);
    void set_time_limit(std::chrono::milliseconds limit);
};

} // namespace judge
