#include "judge/problem/yaml_parts.hpp"

#include "judge/base/display.hpp"
#include "judge/base/json.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace judge {

void read_keys(const yaml::Node& node, const std::vector<std::pair<std::string, KeyReader>>& readers) {
    Faults faults;
    std::vector<std::string> keys;
    for (const auto& reader : readers) {
        keys.push_back(reader.first);
        if (const auto* value = node.find(reader.first); value != nullptr && reader.second) {
            faults.attempt([&] { reader.second(*value); });
        }
    }
    faults.attempt([&] { node.allow_keys(keys); });
    faults.throw_if_any();
}

void refuse_both(const yaml::Node& root, const std::string& first, const std::string& second) {
    if (root.find(first) != nullptr && root.find(second) != nullptr) {
        root.at(second).fail(fmt::format("a problem cannot have both '{}' and '{}'", first, second));
    }
}

std::string read_locale(const yaml::Entry& entry) {
    auto locale = replace_all(to_lower(entry.key), "_", "-");
    const auto base = split(locale, '-').front();
    const bool is_plain = std::ranges::all_of(locale, [](char c) { return c == '-' || is_name_character(c); });
    if (base.size() < 2 || base.size() > 3 || !is_plain) {
        throw InputError(entry.where, in_quotes(entry.key) +
                                          " is not a language code such as en or nl; text that holds "
                                          "a colon, or a comma inside { }, needs quotes");
    }
    return locale;
}

// Paths typed on Windows have backslashes.
std::string read_path(const yaml::Node& node) {
    if (trim(node.text()).empty()) {
        node.fail("expected a path");
    }
    return replace_all(node.text(), "\\", "/");
}

AuthorProgram read_program(const yaml::Node& node, Role role, Problem& problem) {
    AuthorProgram program{role, (problem.file.parent_path() / read_path(node)).lexically_normal(), node.where()};
    problem.add_program(program);
    return program;
}

Comparison read_comparison(const yaml::Node& root, const KeyReader& read_prompts) {
    Comparison comparison;
    const auto* node = root.find("compare");
    if (node == nullptr) {
        return comparison;
    }
    const auto read_mode = [&](const yaml::Node& value) {
        comparison.mode = static_cast<Comparison::Mode>(value.choice({"tokens", "lines", "exact"}));
    };
    const KeyReader refuse_prompts = [](const yaml::Node& value) {
        value.fail("'prompts' is for a program that reads input; leave it out here");
    };
    read_keys(*node, {{"mode", read_mode},
                      {"prompts", read_prompts ? read_prompts : refuse_prompts},
                      {"ignore_case", [&](const auto& value) { comparison.ignore_case = value.boolean(); }},
                      {"tolerance", [&](const auto& value) { comparison.tolerance = value.number(); }}});
    if (comparison.tolerance.value_or(0) < 0) {
        node->at("tolerance").fail("a tolerance cannot be negative");
    }
    return comparison;
}

void append_tests(std::vector<Test>& tests, std::vector<Test> more, const yaml::Node& node) {
    if (tests.size() + more.size() > most_tests) {
        node.fail(fmt::format("this goes past the limit of {} tests", most_tests));
    }
    tests.insert(tests.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

// A JSON string is a YAML string too.
std::string yaml_text(std::string_view text) {
    return Json(text).compact();
}

std::string program_as_yaml(std::string_view key, const AuthorProgram& program) {
    return fmt::format("{}: {}\n", key, yaml_text(program.path.filename().string()));
}

std::string comparison_as_yaml(const Comparison& comparison) {
    const auto& [mode, ignore_case, tolerance] = comparison;
    return fmt::format(
        "compare:\n  mode: {}\n{}{}", std::array{"tokens", "lines", "exact"}.at(static_cast<size_t>(mode)),
        ignore_case ? "  ignore_case: true\n" : "", tolerance ? fmt::format("  tolerance: {}\n", *tolerance) : "");
}

} // namespace judge
