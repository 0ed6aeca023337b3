#include "judge/problem/icpc/test_data.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/icpc/group_settings.hpp"
#include "judge/problem/icpc/package_files.hpp"
#include "judge/problem/problem_files.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <set>

namespace judge::icpc {
namespace {

constexpr size_t most_folder_depth = 20;

class DataReader {
public:
    DataReader(Package& package, const Problem& problem, const std::vector<std::string>& validator_flags)
        : package_(package), problem_(problem), validator_flags_(validator_flags) {}

    // Each test's `test` is its index in tests().
    TestNode read() {
        TestNode root;
        Inherited inherited{.validator_arguments_at = {problem_.file.string()}};
        read_inherited(read_settings_file(group_settings_file(path_of(""), package_), package_), package_, inherited);
        root.grading = inherited.grading;
        root.stops_at_failure = inherited.stops_at_rejection;
        for (const std::string name : {"sample", "secret"}) {
            inherited.full_feedback = name == "sample";
            if (fs::exists(fs::symlink_status(path_of(name)))) {
                faults_.attempt([&] { add_group(name, inherited, root); });
            }
        }
        faults_.throw_if_any();
        const bool has_secret = !root.members.empty() && root.members.back().name == "secret";
        if (!has_secret && !root.members.empty() && !fs::exists(path_of("secret"))) {
            package_.warnings.push_back({{path_of("secret").string()}, "this is missing, so only the samples judge"});
            package_.scoring = Package::Scoring::pass_fail;
        } else if (!has_secret) {
            auto faults = misnamed_files(path_of("secret"));
            faults.insert(faults.begin(),
                          {{path_of("secret").string()},
                           "there are no tests here; some contests publish only the generators that make them"});
            throw InputError(std::move(faults));
        }
        return root;
    }

    std::vector<Test>& tests() { return tests_; }

private:
    [[nodiscard]] fs::path path_of(const std::string& name) const { return package_.folder / "data" / name; }

    [[nodiscard]] bool is_group(const fs::path& folder, const TestNode& parent) const {
        return package_.version == Version::legacy || fs::exists(group_settings_file(folder, package_)) ||
               (package_.version == Version::draft_2023_07 && parent.name.starts_with("secret"));
    }

    void add_group(const std::string& name, Inherited inherited, TestNode& parent) {
        const auto settings = read_settings_file(group_settings_file(path_of(name), package_), package_);
        if (const auto* value = find_setting(settings, {"static_validation_score"})) {
            value->fail("this judge does not run static validators");
        }
        read_inherited(settings, package_, inherited);
        TestNode group{.name = name, .stops_at_failure = inherited.stops_at_rejection, .grading = inherited.grading};
        if (package_.version != Version::legacy) {
            read_aggregation(settings, group);
        }
        const size_t faults_before = fault_count_;
        add_members(name, inherited, group);
        for (const auto& required : group.required_groups) {
            if (required != "sample" && !finished_.contains(required)) {
                settings.fail(fmt::format("require_pass names {}, which is no earlier group", in_quotes(required)));
            }
        }
        if (!group.members.empty()) {
            finished_.insert(name);
            parent.members.push_back(std::move(group));
        } else if (!settings.is_null() && name.starts_with("secret/") && fault_count_ == faults_before) {
            settings.fail("this group has no tests; is this copy of the package complete?");
        }
    }

    void add_members(const std::string& folder, const Inherited& inherited, TestNode& group) {
        check_is_present(path_of(folder), package_);
        if (split(folder, '/').size() > most_folder_depth || ++folders_ > most_tests) {
            throw InputError({path_of(folder).string()}, "the folders of tests nest without end");
        }
        for (const auto& entry : package_entries(path_of(folder))) {
            const auto name = folder + "/" + entry.filename().string();
            try {
                add_entry(entry, name, inherited, group);
            } catch (const InputError& error) {
                // One cause, such as a copy without its large files, can stand behind hundreds of these.
                constexpr size_t most_faults = 30;
                if (++fault_count_ > most_faults) {
                    throw;
                }
                faults_.add(error.diagnostics().front().where, error.diagnostics().front().cause);
            }
        }
    }

    void add_entry(const fs::path& entry, const std::string& name, const Inherited& inherited, TestNode& group) {
        std::error_code error;
        if (fs::is_directory(entry, error)) {
            if (entry.extension() == ".files") {
                return;
            }
            is_group(entry, group) ? add_group(name, inherited, group) : add_members(name, inherited, group);
        } else if (entry.extension() == ".in") {
            add_test(entry, name.substr(0, name.size() - 3), inherited, group);
        } else if (entry.extension() == ".ans" && name.starts_with("secret") &&
                   !fs::exists(fs::symlink_status(fs::path(entry).replace_extension(".in")))) {
            throw InputError({entry.string()}, "this answer has no .in file; is this copy of the package complete?");
        }
    }

    void add_test(const fs::path& input, const std::string& name, Inherited inherited, TestNode& group) {
        const auto beside = [&](const char* extension) { return fs::path(input).replace_extension(extension); };
        if (tests_.size() >= most_tests) {
            throw InputError({input.string()}, fmt::format("this goes past the limit of {} tests", most_tests));
        }
        check_is_present(input, package_);
        InputCase test{.input = {.file = input}};
        if (fs::exists(fs::symlink_status(beside(".ans")))) {
            check_is_present(beside(".ans"), package_);
            test.answer = TestData{.file = beside(".ans")};
        } else if (std::holds_alternative<InteractiveKind>(problem_.kind)) {
            test.answer = TestData{};
        } else {
            throw InputError({input.string()}, "this input has no .ans file; is this copy of the package complete?");
        }
        if (package_.version != Version::legacy) {
            read_inherited(read_settings_file(beside(".yaml"), package_), package_, inherited);
            if (fs::is_directory(beside(".files"))) {
                check_is_present(beside(".files"), package_);
                add_working_files(beside(".files"), "", test);
            }
        }
        test.arguments = inherited.arguments;
        test.checker_arguments = validator_flags_;
        std::ranges::copy(inherited.validator_arguments, std::back_inserter(test.checker_arguments));
        check_default_flags(test.checker_arguments, inherited.validator_arguments_at);
        group.members.push_back(
            {.name = name, .test = tests_.size(), .grading = inherited.grading, .max_score = std::nan("")});
        tests_.push_back({.name = printable_line(name),
                          .where = {beside(".ans").string()},
                          .content = std::move(test),
                          .shown_on_failure = inherited.full_feedback});
        package_.input_validator_arguments[tests_.back().name] = inherited.input_validator_arguments;
    }

    void add_working_files(const fs::path& folder, const std::string& prefix, InputCase& test) {
        if (split(prefix, '/').size() > most_folder_depth || ++folders_ > most_tests) {
            throw InputError({folder.string()}, "the folders of tests nest without end");
        }
        for (const auto& entry : package_entries(folder)) {
            check_is_present(entry, package_);
            const auto name = prefix + entry.filename().string();
            if (fs::is_directory(entry)) {
                add_working_files(entry, name + "/", test);
            } else {
                problem_.files->add(entry);
                test.files.push_back({name, {.file = entry}});
            }
        }
    }

    void check_default_flags(const std::vector<std::string>& flags, const Location& where) {
        try {
            if (package_.output_validators.empty() && checked_flags_.insert(flags).second) {
                parse_validator_flags(flags);
            }
        } catch (const std::invalid_argument& error) {
            throw InputError(where, error.what());
        }
    }

    Package& package_;
    const Problem& problem_;
    const std::vector<std::string>& validator_flags_;
    std::vector<Test> tests_;
    std::set<std::string> finished_;
    std::set<std::vector<std::string>> checked_flags_;
    Faults faults_;
    size_t fault_count_ = 0;
    size_t folders_ = 0;
};

double finite_or_zero(double score) {
    return std::isfinite(score) ? score : 0;
}

double points_of(const TestNode& node, const TestNode& root, const Package& package) {
    switch (package.scoring) {
    case Package::Scoring::graded:
        return finite_or_zero(best_graded_score(node, package));
    case Package::Scoring::aggregated:
        return node.name == "sample" ? 0 : finite_or_zero(node.max_score);
    default:
        return node.name == root.members.back().name ? 100 : 0;
    }
}

void move_tests(TestNode& node, std::vector<Test>& tests, std::vector<Group>& groups) {
    if (node.test) {
        groups.back().tests.push_back(std::move(tests[*node.test]));
        node.group = groups.size() - 1;
        node.test = groups.back().tests.size() - 1;
    }
    for (auto& member : node.members) {
        move_tests(member, tests, groups);
    }
}

// Results have one level of groups: the samples, and then the subtasks or else all that is secret.
void make_groups(TestNode& root, const Package& package, std::vector<Test>& tests, std::vector<Group>& groups) {
    const auto add = [&](TestNode& node) {
        node.group = groups.size();
        groups.push_back({.name = printable_line(node.name),
                          .points = points_of(node, root, package),
                          .scoring = Group::Scoring::all,
                          .visible = node.name == "sample",
                          .gives_up_on_time_outs = false});
        move_tests(node, tests, groups);
    };
    for (auto& top : root.members) {
        const bool has_subtasks = top.name == "secret" && package.scoring != Package::Scoring::pass_fail &&
                                  std::ranges::none_of(top.members, [](const auto& member) { return !!member.test; });
        if (has_subtasks) {
            std::ranges::for_each(top.members, add);
        } else {
            add(top);
        }
    }
}

// Under aggregation, a failure ends a secret group unless the rest can still add to its score.
void stop_where_the_score_is_settled(TestNode& node) {
    node.stops_at_failure = node.name.starts_with("secret") && node.aggregation != Aggregation::sum;
    std::ranges::for_each(node.members, stop_where_the_score_is_settled);
}

void choose_scoring(const Package& package, Problem& problem) {
    auto& root = problem.tree;
    if (package.scoring != Package::Scoring::aggregated) {
        const bool is_pass_fail = package.scoring == Package::Scoring::pass_fail;
        problem.scoring = ByGraders{is_pass_fail, package.validator_scores && !is_pass_fail, package.grader};
        root.stops_at_failure = root.stops_at_failure && !root.ignores_sample();
        return;
    }
    problem.scoring = ByAggregation{package.version == Version::draft_2023_07 &&
                                    !fs::exists(package.folder / "data/secret/test_group.yaml")};
    share_out_scores(root.members.back(), package);
    stop_where_the_score_is_settled(root);
}

} // namespace

void read_test_data(Package& package, Problem& problem, const std::vector<std::string>& validator_flags) {
    DataReader reader(package, problem, validator_flags);
    auto& root = problem.tree = reader.read();
    choose_scoring(package, problem);
    problem.max_score =
        points_of(package.scoring == Package::Scoring::graded ? root : root.members.back(), root, package);
    make_groups(root, package, reader.tests(), problem.groups);
    const auto& root_flags = root.grading.flags;
    if (problem.groups.size() > 1 && problem.groups.front().visible &&
        std::ranges::count(root_flags, "ignore_sample") > 0) {
        problem.groups.front().points = 0;
    }
}

} // namespace judge::icpc
