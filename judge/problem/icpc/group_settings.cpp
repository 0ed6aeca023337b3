#include "judge/problem/icpc/group_settings.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/icpc/package_files.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numeric>

namespace judge::icpc {
namespace {

void read_range(const yaml::Node& node, Grading& grading) {
    const auto words = read_words(node);
    const auto bound = [&](size_t i) -> std::optional<double> {
        const auto word = words.size() == 2 ? to_lower(words[i]) : "";
        return word == "inf" || word == "+inf" ? unbounded : word == "-inf" ? -unbounded : parse_number(word);
    };
    if (!bound(0) || !bound(1) || *bound(0) > *bound(1)) {
        node.fail("expected the lowest and the highest score, such as '0 100'");
    }
    grading.lowest = *bound(0);
    grading.highest = *bound(1);
}

void check_default_grader_flags(const yaml::Node& node, Package& package) {
    static const std::vector<std::string> known{
        "worst_error", "no_errors",     "first_error", "always_accept", "sum",
        "avg",         "ignore_sample", "min",         "max",           "accept_if_any_accepted"};
    for (const auto& flag : read_words(node)) {
        if (std::ranges::find(known, flag) == known.end()) {
            package.warnings.push_back({node.where(), "the default grader has no flag " + in_quotes(flag)});
        }
    }
}

void read_grading(const yaml::Node& settings, Package& package, Grading& grading) {
    if (const auto* value = find_setting(settings, {"grading"})) {
        grading.custom = value->choice({"default", "custom"}) == 1;
        if (grading.custom && !package.grader) {
            value->fail("this asks for a custom grader, but graders/ holds none");
        }
    }
    if (const auto* value = settings.is_map() ? settings.find("grader_flags") : nullptr) {
        grading.flags = read_words(*value);
        if (!grading.custom) {
            check_default_grader_flags(*value, package);
        }
    }
    if (const auto* value = find_setting(settings, {"accept_score"})) {
        grading.accept_score = value->number();
    }
    if (const auto* value = find_setting(settings, {"reject_score"})) {
        grading.reject_score = value->number();
    }
    if (const auto* value = find_setting(settings, {"range"})) {
        read_range(*value, grading);
    }
    // Packages of the 2023-07 draft are scored in either way.
    if (package.scoring == Package::Scoring::aggregated &&
        find_setting(settings, {"grading", "grader_flags", "accept_score", "range"}) != nullptr) {
        package.scoring = Package::Scoring::graded;
    }
}

std::map<std::string, std::vector<std::string>> read_arguments_by_validator(const yaml::Node& node) {
    if (!node.is_map()) {
        return {{"", read_words(node)}};
    }
    if (const auto* name = node.find("name")) {
        const auto* flags = node.find("flags");
        return {{name->text(), flags != nullptr ? read_words(*flags) : std::vector<std::string>()}};
    }
    std::map<std::string, std::vector<std::string>> arguments;
    for (const auto& entry : node.entries()) {
        arguments[entry.key] = read_words(entry.value);
    }
    return arguments;
}

} // namespace

fs::path group_settings_file(const fs::path& folder, const Package& package) {
    const auto file = folder / "test_group.yaml";
    return package.version != Version::legacy && fs::exists(file) ? file : folder / "testdata.yaml";
}

void read_inherited(const yaml::Node& settings, Package& package, Inherited& inherited) {
    std::vector<std::string> known{"on_reject",    "grading", "grader_flags",          "accept_score",
                                   "reject_score", "range",   "input_validator_flags", "output_validator_flags"};
    if (package.version != Version::legacy) {
        known.insert(known.end(), {"scoring", "max_score", "score_aggregation", "require_pass", "args",
                                   "input_validator_args", "output_validator_args", "input_visualizer_args",
                                   "output_visualizer_args", "full_feedback", "hint", "description"});
    }
    warn_of_other_keys(settings, known, package);
    if (const auto* value = find_setting(settings, {"on_reject"})) {
        inherited.stops_at_rejection = value->choice({"break", "continue"}) == 0;
    }
    read_grading(settings, package, inherited.grading);
    if (const auto* value = find_setting(settings, {"output_validator_args", "output_validator_flags"})) {
        const auto arguments = read_arguments_by_validator(*value);
        inherited.validator_arguments = arguments.empty() ? std::vector<std::string>() : arguments.begin()->second;
        inherited.validator_arguments_at = value->where();
    }
    if (const auto* value = find_setting(settings, {"input_validator_args", "input_validator_flags"})) {
        inherited.input_validator_arguments = read_arguments_by_validator(*value);
    }
    if (const auto* value = find_setting(settings, {"args"})) {
        inherited.arguments = read_words(*value);
    }
    if (const auto* value = find_setting(settings, {"full_feedback"})) {
        inherited.full_feedback = value->boolean();
    }
}

void read_aggregation(const yaml::Node& settings, TestNode& group) {
    const auto* draft = find_setting(settings, {"scoring"});
    const auto& keys = draft != nullptr ? *draft : settings;
    const bool is_secret = group.name == "secret";
    group.max_score = is_secret ? 100 : std::nan("");
    group.aggregation = is_secret ? Aggregation::sum : Aggregation::pass_fail;
    if (const auto* value = find_setting(keys, {"max_score", "score"})) {
        group.max_score = value->text() == "unbounded" ? unbounded : value->number();
        if (group.max_score < 0) {
            value->fail("a score cannot be negative");
        }
    }
    if (const auto* value = find_setting(keys, {"score_aggregation", "aggregation"})) {
        group.aggregation = static_cast<Aggregation>(value->choice({"pass-fail", "sum", "min"}));
    }
    if (const auto* value = find_setting(keys, {"require_pass", "require-pass"})) {
        group.required_groups = value->texts();
    }
}

void share_out_scores(TestNode& group, const Package& package) {
    const Location where{group_settings_file(package.folder / "data" / group.name, package).string()};
    if (group.aggregation == Aggregation::pass_fail && group.max_score == unbounded) {
        throw InputError(where, "a group that is passed or failed as a whole needs a max_score");
    }
    double given = 0;
    double sharers = 0;
    for (const auto& member : group.members) {
        given += std::isnan(member.max_score) ? 0 : member.max_score;
        sharers += std::isnan(member.max_score) ? 1 : 0;
    }
    if (group.aggregation == Aggregation::sum && given > group.max_score + 1e-9) {
        throw InputError(where, fmt::format("the groups of {} are worth {} together, more than its max_score of {}",
                                            group.name, given, group.max_score));
    }
    const bool is_shared = group.aggregation != Aggregation::min && group.max_score != unbounded;
    for (auto& member : group.members) {
        if (std::isnan(member.max_score)) {
            member.max_score = is_shared ? (group.max_score - given) / sharers : group.max_score;
        }
        if (!member.test) {
            share_out_scores(member, package);
        }
    }
}

double best_graded_score(const TestNode& group, const Package& package) {
    const auto& grading = group.grading;
    if (group.test) {
        return package.validator_scores ? unbounded : grading.accept_score;
    }
    if (grading.highest != unbounded || grading.custom) {
        return grading.highest;
    }
    std::vector<double> scores;
    scores.reserve(group.members.size());
    for (const auto& member : group.members) {
        scores.push_back(best_graded_score(member, package));
    }
    if (group.ignores_sample()) {
        return scores.back();
    }
    const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
    double best = sum;
    for (const auto& flag : grading.flags) {
        best = flag == "sum"   ? sum
               : flag == "avg" ? sum / static_cast<double>(scores.size())
               : flag == "min" ? std::ranges::min(scores)
               : flag == "max" ? std::ranges::max(scores)
                               : best;
    }
    return best;
}

} // namespace judge::icpc
