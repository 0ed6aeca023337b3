#include "judge/problem/yaml_writer.hpp"

#include "judge/base/json.hpp"
#include "judge/problem/kinds/kind_format.hpp"
#include "judge/problem/yaml_build.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

std::string description_as_yaml(const Problem& problem) {
    std::string text = "format: 1\ntitle:";
    if (problem.title.contains("")) {
        text += " " + yaml_text(problem.title.at(""));
    } else {
        for (const auto& [locale, title] : problem.title) {
            text += fmt::format("\n  {}: {}", yaml_text(locale), yaml_text(title));
        }
    }
    text += "\n";
    for (const auto& [key, value] :
         {std::pair{"author", problem.author}, {"date", problem.date}, {"source", problem.source}}) {
        text += value.empty() ? "" : fmt::format("{}: {}\n", key, yaml_text(value));
    }
    for (const auto& [key, values] : {std::pair{"tags", problem.tags}, {"languages", problem.languages}}) {
        text += values.empty() ? "" : fmt::format("{}: {}\n", key, Json::strings(values).compact());
    }
    return text;
}

std::string limits_as_yaml(const Problem& problem) {
    const auto& [time, memory, output, source] = problem.limits;
    auto text = fmt::format("limits:\n  time: {}\n  memory: {}\n  output: {}\n  source: {}\n", format_duration(time),
                            format_size(memory), format_size(output), format_size(source));
    return problem.counterexamples ? text : text + "counterexamples: false\n";
}

std::string groups_as_yaml(const Problem& problem, const fs::path& folder) {
    const auto& format = format_of(problem.kind);
    std::string examples = problem.groups.empty() ? "examples: []\n" : "";
    std::string tests;
    size_t number = 0;
    for (const auto& group : problem.groups) {
        if (group.name == examples_group) {
            examples = format.write_examples(group);
            format.write_files(group, folder);
            continue;
        }
        tests += fmt::format("  - name: {}\n    points: {}\n    scoring: {}\n    visible: {}\n", yaml_text(group.name),
                             group.points, group.scoring == Group::Scoring::all ? "all" : "each", group.visible);
        tests += group.memory_check ? "    memory_check: true\n" : "";
        tests += rules_as_yaml(group.rules, "    ");
        tests += group.tests.empty() ? "" : format.write_tests(group, folder, fmt::format("tests/{}", ++number));
    }
    if (const auto& [count, points] = problem.left_out; count > 0) {
        examples.insert(0, fmt::format("left_out:\n  tests: {}\n  points: {}\n", count, points));
    }
    return examples + (tests.empty() ? "" : "tests:\n" + tests);
}

} // namespace

void write_problem(const Problem& problem, const fs::path& folder) {
    write_file(folder / "problem.yaml", description_as_yaml(problem) + limits_as_yaml(problem) +
                                            write_build_keys(problem, folder) + rules_as_yaml(problem.rules, "") +
                                            format_of(problem.kind).write_settings(problem) +
                                            groups_as_yaml(problem, folder));
    format_of(problem.kind).write_own_files(problem, folder);
    for (const auto& [locale, statement] : problem.statement) {
        write_file(folder / (locale.empty() ? "statement.md" : "statement." + locale + ".md"), statement);
    }
}

} // namespace judge
