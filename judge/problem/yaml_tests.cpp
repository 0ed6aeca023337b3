#include "judge/problem/yaml_tests.hpp"

#include "judge/base/display.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/kinds/kind_format.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace judge {
namespace {

Group read_group(const yaml::Node& node, Problem& problem, const std::string& default_name) {
    if (node.find("input") != nullptr || node.find("args") != nullptr) {
        node.fail("'tests' lists groups; put this case under a group's 'cases'");
    }
    auto keys = test_keys_of_kinds();
    keys.insert(keys.begin(), {"name", "points", "scoring", "visible", "memory_check", "rules"});
    node.allow_keys(keys);
    Group group{.name = default_name};
    if (const auto* name = node.find("name"); name != nullptr && !trim(name->text()).empty()) {
        group.name = printable_line(trim(name->text()));
        if (group.name == examples_group) {
            name->fail("the name 'examples' is kept for the examples");
        }
    }
    if (const auto* points = node.find("points")) {
        group.points = points->number();
        if (group.points < 0 || group.points > 1e6) {
            points->fail("points must be from 0 to 1000000");
        }
    }
    if (const auto* scoring = node.find("scoring")) {
        group.scoring = static_cast<Group::Scoring>(scoring->choice({"each", "all"}));
    }
    if (const auto* visible = node.find("visible")) {
        group.visible = visible->boolean();
    }
    if (const auto* memory_check = node.find("memory_check")) {
        group.memory_check = memory_check->boolean();
    }
    const auto& format = format_of(problem.kind);
    refuse_foreign_tests(node, format);
    // A suite's harness decides for itself when to give up.
    group.gives_up_on_time_outs = node.find("suite") == nullptr;
    for (const auto& entry : node.entries()) {
        if (std::ranges::count(format.keys.tests, entry.key) > 0) {
            append_tests(group.tests, format.read_tests(entry, node, problem), entry.value);
        }
    }
    if (const auto* rules = node.find("rules")) {
        group.rules = read_rules(*rules);
    }
    if (group.test_count() == 0 && (node.find("suite") == nullptr || !awaits_tests(problem))) {
        node.fail(fmt::format("the group {} has no tests", in_quotes(group.name)));
    }
    name_tests(group);
    return group;
}

std::vector<Group> read_scored_groups(const std::vector<yaml::Node>& nodes, Problem& problem) {
    const bool has_points = std::ranges::any_of(nodes, [](const auto& node) { return node.find("points") != nullptr; });
    std::vector<Group> groups;
    std::set<std::string> names;
    size_t total = 0;
    Faults faults;
    for (size_t i = 0; i < nodes.size() && total <= most_tests; ++i) {
        faults.attempt([&] {
            auto group = read_group(nodes[i], problem, nodes.size() == 1 ? "tests" : fmt::format("group {}", i + 1));
            total += group.tests.size();
            if (total > most_tests) {
                nodes[i].fail(fmt::format("this goes past the limit of {} tests", most_tests));
            }
            if (!names.insert(group.name).second) {
                nodes[i].fail("an earlier group is also named " + in_quotes(group.name));
            }
            if (!has_points) {
                group.points = 100.0 / static_cast<double>(nodes.size());
            } else if (nodes[i].find("points") == nullptr) {
                nodes[i].fail("this group has no 'points'; give them to all groups or to none");
            }
            groups.push_back(std::move(group));
        });
    }
    faults.throw_if_any();
    return groups;
}

} // namespace

void name_tests(Group& group) {
    std::set<std::string> taken;
    for (size_t i = 0; i < group.tests.size(); ++i) {
        auto& name = group.tests[i].name;
        const auto number = std::to_string(i + 1);
        name = name.empty() ? number : printable_line(name);
        while (!taken.insert(name).second) {
            name += "-" + number;
        }
        name = group.name + "/" + name;
    }
}

void arrange_groups(Problem& problem) {
    problem.tree = {};
    problem.max_score = 0;
    for (size_t i = 0; i < problem.groups.size(); ++i) {
        const auto& group = problem.groups[i];
        const TestNode tests{.group = i, .test = 0, .test_count = group.tests.size()};
        problem.tree.members.push_back({.name = group.name, .group = i, .members = {tests}});
        problem.max_score += group.points;
    }
}

Group read_small_inputs(const yaml::Node& node, Problem& problem) {
    Group group{.name = "small inputs"};
    for (const auto& item : node.one_or_more()) {
        append_tests(group.tests, format_of(problem.kind).read_small_inputs(item, problem), item);
    }
    name_tests(group);
    return group;
}

std::vector<Group> read_groups(const yaml::Node& root, Problem& problem) {
    Group examples{.name = std::string(examples_group), .visible = true};
    std::vector<Group> groups;
    Faults faults;
    if (const auto* node = root.find("examples")) {
        faults.attempt([&] { examples.tests = format_of(problem.kind).read_examples(*node, problem); });
    }
    if (const auto* node = root.find("tests")) {
        faults.attempt([&] { groups = read_scored_groups(node->items(), problem); });
    }
    faults.throw_if_any();
    if (!examples.tests.empty()) {
        name_tests(examples);
        groups.insert(groups.begin(), std::move(examples));
    }
    return groups;
}

} // namespace judge
