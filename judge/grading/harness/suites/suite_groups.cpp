#include "judge/grading/harness/suites/suite_groups.hpp"

#include "judge/base/display.hpp"
#include "judge/base/names.hpp"
#include "judge/base/text.hpp"
#include "judge/grading/problem_fault.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

class GroupSorter {
public:
    GroupSorter(const Problem& problem, const std::vector<SourceFile>& suite)
        : kind_(std::get<SuiteKind>(problem.kind)), suite_(suite), sorted_{problem.groups} {}

    SuiteGroups sort(const std::vector<SuiteRecord>& records) && {
        std::set<std::string> seen;
        for (const auto& said : records) {
            if (seen.insert(said.id).second) {
                add(said);
            }
        }
        for (size_t i = 0; i < sorted_.groups.size(); ++i) {
            finish(sorted_.groups[i], kind_.selections[i]);
        }
        return std::move(sorted_);
    }

private:
    // A test in a header belongs to the file that includes it.
    [[nodiscard]] std::string listed_file_of(const std::string& file) const {
        const auto user = std::ranges::find_if(suite_, [&](const SourceFile& other) {
            return kind_.is_listed(other.name) && contains(other.content, std::string(base_name(file)) + '"');
        });
        return kind_.is_listed(file) || user == suite_.end() ? file : user->name;
    }

    std::optional<size_t> group_of(const SuiteRecord& said, const std::string& file) {
        auto names = said.all("alias");
        names.insert(names.end(), {said.field("name"), said.field("plain"), said.field("title")});
        std::erase(names, "");
        std::optional<size_t> selecting;
        std::optional<size_t> taking_the_rest;
        for (size_t i = 0; i < kind_.selections.size(); ++i) {
            const auto& [files, patterns, where] = kind_.selections[i];
            if (std::ranges::count(files, file) == 0) {
                continue;
            }
            taking_the_rest = taking_the_rest || !patterns.empty() ? taking_the_rest : i;
            for (const auto& pattern : patterns) {
                if (std::ranges::any_of(names, [&](const std::string& name) { return fits_pattern(name, pattern); })) {
                    used_patterns_.insert(&pattern);
                    selecting = selecting.value_or(i);
                }
            }
        }
        return selecting ? selecting : taking_the_rest;
    }

    void add(const SuiteRecord& said) {
        const auto defined_in = fs::path(said.field("file")).lexically_normal().string();
        const auto file = listed_file_of(defined_in);
        const auto name = said.field("name");
        const auto group = group_of(said, file);
        Test test{.name = name,
                  .content = SuiteCase{said.id, name, file, said.field("part"), said.number("cpu").value_or(0)}};
        if (const auto visibility = said.field("visibility"); !visibility.empty()) {
            test.visible = visibility == "visible";
        }
        const bool is_visible = group && sorted_.groups[*group].shows(test);
        sorted_.written.push_back({file, said.field("source").empty() ? defined_in : said.field("source"),
                                   static_cast<size_t>(said.number("line").value_or(0)), said.field("path"),
                                   is_visible});
        if (said.status() == "skipped" || !group) {
            if (kind_.is_listed(file)) {
                (group ? sorted_.found.skipped : sorted_.found.unselected).push_back(printable_line(name));
            }
            return;
        }
        // Students see the name of a hidden test, so it must not spell out its parameters.
        test.name = is_visible || said.field("plain").empty() ? name : said.field("plain");
        test.where = kind_.selections[*group].where;
        test.weight = said.number("weight").value_or(0);
        if (test.weight < 0 || test.weight > 1e6) {
            throw ProblemFault(test.where, "the weight of " + test.name + " must be from 0 to 1000000");
        }
        has_weights_ = has_weights_ || said.number("weight");
        sorted_.groups[*group].tests.push_back(std::move(test));
    }

    void finish(Group& group, const SuiteKind::Selection& selection) {
        if (group.tests.empty() && !selection.files.empty()) {
            throw ProblemFault(
                selection.where, fmt::format("the group {} gets no test of its suite", in_quotes(group.name)),
                plain_section(fmt::format("The suite has {}, of which the reference skips {}.",
                                          count_of(sorted_.written.size(), "test"), sorted_.found.skipped.size())));
        }
        for (const auto& pattern : selection.patterns) {
            if (!used_patterns_.contains(&pattern)) {
                sorted_.found.idle_patterns.push_back(
                    {selection.where, "no test has a name like " + in_quotes(pattern)});
            }
        }
        std::ranges::stable_partition(group.tests, [&](const Test& test) { return group.shows(test); });
        group.points = has_weights_ && !kind_.has_points ? group.total_weight() : group.points;
        if (std::ranges::all_of(group.tests, [](const Test& test) { return test.weight == 0; }) &&
            (kind_.has_points || !has_weights_ || group.rules.empty())) {
            std::ranges::for_each(group.tests, [](Test& test) { test.weight = 1; });
        }
    }

    const SuiteKind& kind_;
    const std::vector<SourceFile>& suite_;
    SuiteGroups sorted_;
    std::set<const std::string*> used_patterns_;
    bool has_weights_ = false;
};

} // namespace

SuiteGroups sort_into_groups(const std::vector<SuiteRecord>& records, const Problem& problem,
                             const std::vector<SourceFile>& suite) {
    return GroupSorter(problem, suite).sort(records);
}

} // namespace judge
