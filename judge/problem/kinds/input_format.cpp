#include "judge/problem/kinds/input_format.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/problem/kinds/case_yaml.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/problem/yaml_parts.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace judge {
namespace {

constexpr int64_t most_seeds = 10'000;

std::vector<Test> read_cases(const yaml::Node& node, Problem& problem) {
    if (node.kind() == yaml::Node::Kind::scalar && contains(node.text(), ">>>")) {
        node.fail("calls need a 'functions' key that declares their functions");
    }
    std::vector<Test> tests;
    Faults faults;
    for (const auto& item : node.items()) {
        faults.attempt([&] { tests.push_back(read_input_case(item, problem)); });
    }
    faults.throw_if_any();
    return tests;
}

std::optional<TestData> answer_beside(const fs::path& input, ProblemFiles& files) {
    for (const auto* extension : {".ans", ".out", ".ANS", ".OUT"}) {
        if (const auto answer = fs::path(input).replace_extension(extension); files.add(answer)) {
            return TestData{.file = answer};
        }
    }
    return std::nullopt;
}

std::vector<Test> read_file_tests(const yaml::Node& pattern, Problem& problem) {
    std::vector<Test> tests;
    for (const auto& input : problem.files->match(problem.file.parent_path(), read_path(pattern))) {
        const auto extension = to_lower(input.extension().native());
        if (extension == ".ans" || extension == ".out" || is_clutter(input.filename()) || fs::is_directory(input)) {
            continue;
        }
        problem.files->add(input);
        const auto answer = answer_beside(input, *problem.files);
        tests.push_back({input.stem().string(),
                         {(answer ? answer->file : input).string()},
                         InputCase{.input = {.file = input}, .answer = answer}});
    }
    if (tests.empty()) {
        pattern.fail(
            fmt::format("no input file matches {}; paths start at the folder of this file", in_quotes(pattern.text())));
    }
    return tests;
}

std::vector<Test> read_seeds(const yaml::Node& node, Generation generation, int64_t default_count) {
    if (const auto* arguments = node.find("args")) {
        generation.arguments = arguments->texts();
    }
    const auto* count = node.find("count");
    const int64_t seeds = count != nullptr ? count->integer() : default_count;
    if (seeds < 1 || seeds > most_seeds) {
        count->fail(fmt::format("the count must be from 1 to {}", most_seeds));
    }
    std::vector<Test> tests;
    for (const int64_t end = generation.seed + seeds; generation.seed < end; ++generation.seed) {
        tests.push_back({.where = node.where(), .content = InputCase{.generation = generation}});
    }
    return tests;
}

std::vector<Test> read_generated(const yaml::Node& node, Problem& problem) {
    node.allow_keys({"program", "args", "count"});
    return read_seeds(node, {read_program(node.at("program"), Role::generator, problem)}, 1);
}

std::string cases_as_yaml(const Group& group, std::string_view margin) {
    std::string text = "\n";
    for (const auto& test : group.tests) {
        const auto& content = test.as<InputCase>();
        const auto name =
            test.name.substr(test.name.starts_with(group.name) ? group.name.size() + 1 : test.name.find('/') + 1);
        text += fmt::format("{}- name: {}\n", margin, yaml_text(name));
        text += input_case_as_yaml(content, std::string(margin) + "  ");
    }
    return text;
}

bool fits_in_yaml(const Group& group) {
    size_t size = 0;
    const auto fits = [&](const std::string& text) { return (size += text.size()) < 16 * kibibyte && is_utf8(text); };
    return std::ranges::all_of(group.tests, [&](const Test& test) {
        const auto& content = test.as<InputCase>();
        return fits(content.input.text) && (!content.answer || fits(content.answer->text));
    });
}

} // namespace

InputFormat::InputFormat(std::string selector, std::vector<std::string> settings)
    : KindFormat({std::move(selector), std::move(settings), {"cases", "files", "generate"}}) {}

std::vector<Test> InputFormat::read_examples(const yaml::Node& node, Problem& problem) const {
    return read_cases(node, problem);
}

std::vector<Test> InputFormat::read_tests(const yaml::Entry& entry, const yaml::Node& /*group*/,
                                          Problem& problem) const {
    if (entry.key == "cases") {
        return read_cases(entry.value, problem);
    }
    std::vector<Test> tests;
    for (const auto& item : entry.value.one_or_more()) {
        append_tests(tests, entry.key == "files" ? read_file_tests(item, problem) : read_generated(item, problem),
                     item);
    }
    return tests;
}

std::vector<Test> InputFormat::read_small_inputs(const yaml::Node& item, Problem& problem) const {
    constexpr int64_t default_count = 20;
    item.allow_keys({"program", "args", "count", "each_line"});
    const auto* each_line = item.find("each_line");
    // No test has these seeds.
    return read_seeds(item,
                      {.program = read_program(item.at("program"), Role::generator, problem),
                       .seed = most_seeds + 1,
                       .each_line = each_line != nullptr && each_line->boolean()},
                      default_count);
}

std::string InputFormat::write_examples(const Group& group) const {
    return "examples:" + cases_as_yaml(group, "  ");
}

void InputFormat::write_files(const Group& group, const fs::path& folder) const {
    for (const auto& test : group.tests) {
        write_case_files(test.as<InputCase>(), folder);
    }
}

std::string InputFormat::write_tests(const Group& group, const fs::path& folder, const std::string& place) const {
    const auto is_plain = [](const Test& test) { return test.as<InputCase>().is_plain(); };
    if (fits_in_yaml(group) || !std::ranges::all_of(group.tests, is_plain)) {
        write_files(group, folder);
        return "    cases:" + cases_as_yaml(group, "      ");
    }
    for (size_t i = 0; i < group.tests.size(); ++i) {
        const auto& content = group.tests[i].as<InputCase>();
        write_file(folder / place / fmt::format("{}.in", i + 1), content.input.text);
        if (content.answer) {
            write_file(folder / place / fmt::format("{}.ans", i + 1), content.answer->text);
        }
    }
    return fmt::format("    files: {}/*.in\n", place);
}

} // namespace judge
