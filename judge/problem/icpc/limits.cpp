#include "judge/problem/icpc/limits.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/icpc/package_files.hpp"

#include <cmath>
#include <fmt/format.h>

namespace judge::icpc {
namespace {

double read_positive(const yaml::Node& node) {
    if (node.number() <= 0 || node.number() > 1e6) {
        node.fail("expected a number above 0 and up to 1000000, found " + in_quotes(node.text()));
    }
    return node.number();
}

void read_multipliers(const yaml::Node& limits, Package& package) {
    const auto* multipliers = find_setting(limits, {"time_multipliers"});
    if (multipliers != nullptr) {
        warn_of_other_keys(*multipliers, {"ac_to_time_limit", "time_limit_to_tle"}, package);
    }
    const auto read = [&](std::string_view key, std::string_view legacy_key, double& multiplier) {
        if (const auto* value = multipliers != nullptr ? find_setting(*multipliers, {key}) : nullptr) {
            multiplier = read_positive(*value);
            if (multiplier < 1) {
                value->fail("expected a multiplier of 1 or more, found " + in_quotes(value->text()));
            }
        } else if (const auto* legacy = find_setting(limits, {legacy_key})) {
            multiplier = read_positive(*legacy);
        }
    };
    read("ac_to_time_limit", "time_multiplier", package.ac_to_time_limit);
    read("time_limit_to_tle", "time_safety_margin", package.time_limit_to_tle);
}

void read_given_limits(const yaml::Node& node, Package& package, Problem& problem) {
    auto& limits = problem.limits;
    warn_of_other_keys(node,
                       {"time_multiplier", "time_safety_margin", "time_multipliers", "time_limit", "time_resolution",
                        "memory", "output", "code", "compilation_time", "compilation_memory", "validation_time",
                        "validation_memory", "validation_output", "validation_passes"},
                       package);
    const auto read_size = [&](std::string_view key, size_t unit, size_t& size) {
        if (const auto* value = find_setting(node, {key})) {
            size = static_cast<size_t>(read_positive(*value) * static_cast<double>(unit));
        }
    };
    read_size("memory", mebibyte, limits.memory);
    read_size("output", mebibyte, limits.output);
    read_size("code", kibibyte, limits.source);
    read_size("validation_memory", mebibyte, problem.validator_limits->memory);
    read_multipliers(node, package);
    problem.time_limit_rule->multiplier = package.ac_to_time_limit;
    if (const auto* value = find_setting(node, {"time_resolution"})) {
        problem.time_limit_rule->resolution = read_positive(*value);
    }
    if (const auto* value = find_setting(node, {"validation_time"})) {
        problem.validator_limits->time = value->duration();
    }
    if (const auto* value = find_setting(node, {"time_limit"})) {
        const double resolution = problem.time_limit_rule->resolution;
        const double steps = std::chrono::duration<double>(value->duration()).count() / resolution;
        if (package.version == Version::v2025_09 && std::abs(steps - std::round(steps)) > 1e-6) {
            package.warnings.push_back(
                {value->where(), fmt::format("this is no multiple of the time_resolution of {} s", resolution)});
        }
        problem.set_time_limit(value->duration());
    }
}

// Kattis's tools keep the time limit in .timelimit, and DOMjudge in its .ini file.
void read_time_limit_files(const Package& package, Problem& problem) {
    for (const std::string name : {".timelimit", "domjudge-problem.ini"}) {
        const auto file = package.folder / name;
        check_is_present(file, package);
        const auto text = fs::exists(file) && problem.time_limit_rule ? decode_text(read_file(file, mebibyte)) : "";
        int number = 0;
        for (auto line : split_lines(text)) {
            ++number;
            if (!problem.time_limit_rule || trim(line).empty() ||
                (name.ends_with(".ini") && trim(line.substr(0, line.find('='))) != "timelimit")) {
                continue;
            }
            try {
                problem.set_time_limit(
                    parse_duration(replace_all(replace_all(line.substr(line.find('=') + 1), "'", ""), "\"", "")));
            } catch (const std::invalid_argument& error) {
                throw InputError({file.string(), number}, error.what());
            }
        }
    }
}

} // namespace

void read_limits(const yaml::Node& root, Package& package, Problem& problem) {
    problem.limits = {.memory = 2048 * mebibyte, .source = 128 * kibibyte};
    problem.validator_limits = ValidatorLimits();
    if (package.version != Version::legacy) {
        package.ac_to_time_limit = 2;
        package.time_limit_to_tle = 1.5;
    }
    problem.time_limit_rule = {.multiplier = package.ac_to_time_limit};
    if (const auto* given = find_setting(root, {"limits"})) {
        read_given_limits(*given, package, problem);
    }
    read_time_limit_files(package, problem);
}

void make_room_for_answers(const yaml::Node& root, Problem& problem) {
    if (const auto* limits = find_setting(root, {"limits"});
        limits != nullptr && find_setting(*limits, {"output"}) != nullptr) {
        return;
    }
    for (const auto& group : problem.groups) {
        for (const auto& test : group.tests) {
            std::error_code no_file;
            const size_t size = fs::file_size(test.as<InputCase>().answer->file, no_file);
            problem.limits.output = std::max(problem.limits.output, no_file ? 0 : (2 * size / mebibyte + 1) * mebibyte);
        }
    }
}

} // namespace judge::icpc
