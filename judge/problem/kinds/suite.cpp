#include "judge/problem/kinds/suite.hpp"

#include "judge/base/json.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/kinds/kind_format.hpp"
#include "judge/problem/kinds/suite_files.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/problem/yaml_parts.hpp"
#include "judge/problem/yaml_tests.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

std::vector<yaml::Node> group_nodes(const yaml::Node& root) {
    const auto* tests = root.find("tests");
    auto groups = tests != nullptr && tests->is_list() ? tests->items() : std::vector<yaml::Node>();
    std::erase_if(groups, [](const yaml::Node& group) { return !group.is_map(); });
    return groups;
}

void read_framework(const yaml::Node& node, SuiteKind& kind) {
    const auto named = to_lower(trim(node.text()));
    if (!kind.framework.empty() && kind.framework != named) {
        node.fail(fmt::format("an earlier group is for {}, and a problem has one framework", kind.framework));
    }
    kind.framework = named;
    kind.where = node.where();
}

void read_suites(const yaml::Node& root, Problem& problem, SuiteKind& kind) {
    SuiteFileReader reader(problem);
    std::vector<std::vector<fs::path>> listed;
    for (const auto& group : group_nodes(root)) {
        const auto* suite = group.find("suite");
        auto& selection = kind.selections.emplace_back();
        listed.push_back(suite != nullptr ? reader.paths_named(*suite) : std::vector<fs::path>());
        kind.has_points = kind.has_points || group.find("points") != nullptr;
        if (suite == nullptr) {
            continue;
        }
        selection.where = suite->where();
        kind.where = kind.where.line == 0 ? suite->where() : kind.where;
        for (const auto& file : listed.back()) {
            reader.add(file, *suite);
        }
        if (const auto* select = group.find("select")) {
            selection.patterns = select->texts();
            selection.where = select->where();
            if (selection.patterns.empty()) {
                select->fail("this selects no test; leave the key out to take all that are left");
            }
        }
        if (const auto* framework = group.find("framework")) {
            read_framework(*framework, kind);
        }
        if (const auto* check = group.find("memory_check"); check != nullptr && check->boolean()) {
            check->fail("a suite cannot have a memory check; leave the key out");
        }
    }
    if (const auto* copy = root.find("suite_copy")) {
        copy->allow_keys({"framework", "solution", "files"});
        read_framework(copy->at("framework"), kind);
        kind.solution_files = copy->at("solution").texts();
        for (const auto& file : reader.paths_named(copy->at("files"))) {
            reader.add(file, *copy);
        }
    } else {
        reader.add_neighbours(root.at("tests"));
    }
    kind.files = reader.files();
    for (size_t i = 0; i < listed.size(); ++i) {
        for (const auto& file : listed[i]) {
            kind.selections[i].files.push_back(reader.name_of(file));
        }
    }
}

void read_libraries(const yaml::Node& node, Problem& problem, SuiteKind& kind) {
    SuiteFileReader reader(problem);
    for (const auto& file : reader.paths_named(node)) {
        reader.add(file, node);
    }
    kind.libraries = reader.files();
    kind.libraries_at = node.where();
}

Test read_found_test(const yaml::Node& node) {
    node.allow_keys({"name", "id", "file", "part", "weight"});
    const auto& name = node.at("name").text();
    if (node.at("weight").number() < 0) {
        node.at("weight").fail("a weight cannot be negative");
    }
    return {.name = name,
            .where = node.where(),
            .content = SuiteCase{node.at("id").text(), name, node.at("file").text(), node.at("part").text()},
            .weight = node.at("weight").number()};
}

std::string names_as_yaml(const std::vector<SourceFile>& files) {
    return Json::array(files, [](const SourceFile& file) { return file.name; }).compact();
}

bool has_suite_tests(const Problem& problem) {
    return std::ranges::any_of(problem.groups, [](const Group& group) { return !group.tests.empty(); });
}

class SuiteFormat : public KindFormat {
public:
    SuiteFormat()
        : KindFormat({"suite",
                      {"libraries", "disabled_tests", "suite_copy"},
                      {"suite", "framework", "select", "found_tests"},
                      true}) {}

    [[nodiscard]] bool is_selected_by(const yaml::Node& root) const override {
        return std::ranges::any_of(group_nodes(root), [](const auto& group) { return group.find("suite") != nullptr; });
    }

    [[nodiscard]] std::string how_to_select() const override {
        return "a problem whose groups each have a 'suite', and no other sort of test";
    }

    ProblemKind read_settings(const yaml::Node& root, Problem& problem, Faults& faults) const override {
        SuiteKind kind;
        faults.attempt([&] { read_suites(root, problem, kind); });
        if (const auto* libraries = root.find("libraries")) {
            faults.attempt([&] { read_libraries(*libraries, problem, kind); });
        }
        if (const auto* disabled = root.find("disabled_tests")) {
            faults.attempt([&] { kind.runs_disabled_tests = disabled->choice({"skip", "run"}) == 1; });
        }
        if (!problem.build.make.empty()) {
            faults.add(problem.build.make_at, "the judge builds a suite itself; write 'flags' instead of 'make'");
        }
        if (root.find("suite_copy") != nullptr) {
            kind.found = SuiteKind::Found{kind.files, kind.files};
        }
        return kind;
    }

    std::vector<Test> read_examples(const yaml::Node& node, Problem& /*problem*/) const override {
        if (!node.is_list() || !node.items().empty()) {
            node.fail("a problem with a 'suite' has no 'examples'; give a group 'visible: true' instead");
        }
        return {};
    }

    std::vector<Test> read_tests(const yaml::Entry& entry, const yaml::Node& group, Problem& problem) const override {
        if (group.find("suite") == nullptr) {
            throw InputError(entry.where, fmt::format("'{}' needs a 'suite' beside it", entry.key));
        }
        if (awaits_tests(problem) != (group.find("found_tests") == nullptr)) {
            group.fail("'found_tests' and 'suite_copy' go together, and only `judge export` writes them");
        }
        std::vector<Test> tests;
        if (entry.key == "found_tests") {
            std::ranges::transform(entry.value.items(), std::back_inserter(tests), read_found_test);
        }
        return tests;
    }

    std::vector<Test> read_small_inputs(const yaml::Node& item, Problem& /*problem*/) const override {
        item.fail("a suite has no counterexamples, so it needs no 'small_inputs'");
    }

    [[nodiscard]] std::string write_settings(const Problem& problem) const override {
        if (!has_suite_tests(problem)) {
            return "";
        }
        const auto& kind = std::get<SuiteKind>(problem.kind);
        auto text =
            fmt::format("suite_copy:\n  framework: {}\n  solution: {}\n  files: {}\n", yaml_text(kind.framework),
                        Json::strings(kind.solution_files).compact(), names_as_yaml(kind.files));
        text += kind.libraries.empty() ? "" : "libraries: " + names_as_yaml(kind.libraries) + "\n";
        return kind.runs_disabled_tests ? text + "disabled_tests: run\n" : text;
    }

    void write_own_files(const Problem& problem, const fs::path& folder) const override {
        const auto& kind = std::get<SuiteKind>(problem.kind);
        for (const auto* files : {&kind.files, &kind.libraries}) {
            for (const auto& [name, content] : *files) {
                write_file(folder / name, content);
            }
        }
    }

    [[nodiscard]] std::string write_examples(const Group& /*group*/) const override { return ""; }

    [[nodiscard]] std::string write_tests(const Group& group, const fs::path& /*folder*/,
                                          const std::string& /*place*/) const override {
        std::set<std::string> files;
        std::string found;
        for (const auto& test : group.tests) {
            const auto& content = test.as<SuiteCase>();
            files.insert(content.file);
            found +=
                fmt::format("      - {{name: {}, id: {}, file: {}, part: {}, weight: {}}}\n", yaml_text(content.name),
                            yaml_text(content.id), yaml_text(content.file), yaml_text(content.part), test.weight);
        }
        return fmt::format("    suite: {}\n    found_tests:\n{}", Json::strings({files.begin(), files.end()}).compact(),
                           found);
    }
};

} // namespace

const KindFormat& SuiteKind::format() {
    static const SuiteFormat format;
    return format;
}

bool SuiteKind::is_listed(std::string_view file) const {
    return std::ranges::any_of(selections,
                               [&](const Selection& one) { return std::ranges::count(one.files, file) > 0; });
}

bool awaits_tests(const Problem& problem) {
    const auto* kind = std::get_if<SuiteKind>(&problem.kind);
    return kind != nullptr && !kind->found;
}

void settle_found_tests(Problem& problem) {
    std::ranges::for_each(problem.groups, name_tests);
    arrange_groups(problem);
}

} // namespace judge
