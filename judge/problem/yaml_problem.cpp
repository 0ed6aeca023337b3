#include "judge/problem/yaml_problem.hpp"

#include "judge/base/display.hpp"
#include "judge/base/encoding.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/folder_index.hpp"
#include "judge/problem/kinds/kind_format.hpp"
#include "judge/problem/problem_files.hpp"
#include "judge/problem/yaml_build.hpp"
#include "judge/problem/yaml_parts.hpp"
#include "judge/problem/yaml_tests.hpp"

#include <fmt/format.h>

namespace judge {
namespace {

Localized read_localized(const yaml::Node& node) {
    if (!node.is_map()) {
        return {{"", node.text()}};
    }
    Localized texts;
    for (const auto& entry : node.entries()) {
        texts[read_locale(entry)] = entry.value.text();
    }
    return texts;
}

Localized read_title(const yaml::Node& node) {
    auto titles = read_localized(node);
    for (auto& [locale, title] : titles) {
        title = std::string(trim(title));
    }
    if (in_locale(titles).empty()) {
        node.fail("the title is empty");
    }
    return titles;
}

// A statement in the YAML file comes before one in a file of the same language.
void add_statement_files(Problem& problem) {
    for (const auto& file : problem.files->match(problem.file.parent_path(), "statement*.md")) {
        const auto stem = file.stem();
        if (stem == "statement" || stem.stem() == "statement") {
            const auto locale = stem.has_extension() ? stem.extension().string().substr(1) : "";
            problem.files->add(file);
            problem.statement.emplace(replace_all(to_lower(locale), "_", "-"),
                                      decode_text(read_file(file, yaml::most_bytes)));
        }
    }
}

std::string read_date(const yaml::Node& node) {
    // With the year first, any separator is unambiguous.
    const auto text = replace_all(replace_all(trim(node.text()), "/", "-"), ".", "-");
    const auto parts = split(text, '-');
    const auto part = [&](size_t i) {
        return static_cast<int>(parts[i].size() > 4 ? 0 : parse_integer(parts[i]).value_or(0));
    };
    using namespace std::chrono;
    if (parts.size() != 3 || part(0) < 1000 || part(1) > 12 || part(2) > 31 ||
        !(year(part(0)) / part(1) / part(2)).ok()) {
        node.fail("expected a date as year-month-day, such as 2026-09-01, found " + in_quotes(node.text()));
    }
    return fmt::format("{}-{:02}-{:02}", part(0), part(1), part(2));
}

Limits read_limits(const yaml::Node& node) {
    Limits limits;
    read_keys(node, {{"time", [&](const auto& value) { limits.time = value.duration(); }},
                     {"memory", [&](const auto& value) { limits.memory = value.size_in_bytes(); }},
                     {"output", [&](const auto& value) { limits.output = value.size_in_bytes(); }},
                     {"source", [&](const auto& value) { limits.source = value.size_in_bytes(); }}});
    if (limits.memory < 4 * mebibyte) {
        node.at("memory").fail("no program can start in less than 4 MB of memory");
    }
    return limits;
}

void check_format(const yaml::Node& root) {
    for (const auto* key : {"problem_format_version", "validation", "license", "uuid"}) {
        if (root.find(key) != nullptr && root.find("title") == nullptr) {
            root.fail("this looks like an ICPC package, but its tests are missing: there is no data/secret beside it");
        }
    }
    if (const auto* format = root.find("format"); format != nullptr && format->integer() != 1) {
        format->fail(fmt::format("this judge reads format 1, not format {}; upgrade it", format->integer()));
    }
}

// Ids match in any letter case, so their files in reference/ do too.
fs::path find_in_any_case(const fs::path& folder, const std::string& name) {
    if (!fs::exists(folder / name)) {
        for (const auto& entry : entries_starting_with(folder, name)) {
            if (to_lower(entry.filename().native()) == to_lower(name)) {
                return entry;
            }
        }
    }
    return (folder / name).lexically_normal();
}

// It lies beside the problem's file, or else in the course's reference/.
AuthorProgram read_reference(const yaml::Node& node, Problem& problem, const fs::path& course) {
    const auto beside = (problem.file.parent_path() / read_path(node)).lexically_normal();
    const auto in_course = (course / "reference" / node.text()).lexically_normal();
    return {Role::reference, !problem.files->add(beside) && problem.files->add(in_course) ? in_course : beside,
            node.where()};
}

void read_left_out(const yaml::Node& node, Problem& problem) {
    node.allow_keys({"tests", "points"});
    if (node.at("tests").integer() < 0 || node.at("points").number() < 0) {
        node.fail("expected numbers that are not negative");
    }
    problem.left_out = {static_cast<size_t>(node.at("tests").integer()), node.at("points").number()};
}

void read_settings(const yaml::Node& root, Problem& problem, const fs::path& course) {
    const auto read_languages = [&](const yaml::Node& value) {
        problem.languages_at = value.where();
        for (const auto& language : value.texts()) {
            problem.languages.push_back(to_lower(language));
        }
        if (problem.languages.empty()) {
            value.fail("this allows no language; leave the key out to allow all");
        }
    };
    std::vector<std::pair<std::string, KeyReader>> readers{
        {"format", {}},
        {"title", [&](const auto& value) { problem.title = read_title(value); }},
        {"statement", [&](const auto& value) { problem.statement = read_localized(value); }},
        {"author", [&](const auto& value) { problem.author = join(value.texts(), ", "); }},
        {"date", [&](const auto& value) { problem.date = read_date(value); }},
        {"source", [&](const auto& value) { problem.source = value.text(); }},
        {"tags", [&](const auto& value) { problem.tags = value.texts(); }},
        {"languages", read_languages},
        {"reference", [&](const auto& value) { problem.reference = read_reference(value, problem, course); }},
        {"provided", [&](const auto& value) { read_provided(value, problem); }},
        {"starter", [&](const auto& value) { read_starter_files(value, problem); }},
        {"build", [&](const auto& value) { read_build_settings(value, problem); }},
        {"rules", [&](const auto& value) { problem.rules = read_rules(value); }},
        {"limits", [&](const auto& value) { problem.limits = read_limits(value); }},
        {"counterexamples", [&](const auto& value) { problem.counterexamples = value.boolean(); }},
        {"left_out", [&](const auto& value) { read_left_out(value, problem); }},
        {"small_inputs", {}},
        {"examples", {}},
        {"tests", {}}};
    for (const auto& key : keys_of_kinds()) {
        readers.emplace_back(key, nullptr);
    }
    read_keys(root, readers);
}

} // namespace

Problem load_yaml_problem(const ProblemEntry& entry, std::shared_ptr<ProblemFiles> files) {
    const auto& [id, file, course] = entry;
    files->add(file);
    const auto root = yaml::load(file);
    check_format(root);

    Problem problem{.id = id, .file = file, .files = std::move(files)};
    problem.reference = {Role::reference, find_in_any_case(course / "reference", id + ".cpp"), {file.string()}};
    problem.has_default_reference = root.find("reference") == nullptr;
    problem.known_solutions = find_in_any_case(course / "reference", id);
    const auto& format = format_of(root);
    Faults faults;
    faults.attempt([&] { read_settings(root, problem, entry.course); });
    faults.attempt([&] { problem.add_program(problem.reference); });
    faults.attempt([&] { refuse_foreign_settings(root, format); });
    faults.attempt([&] { add_statement_files(problem); });
    faults.attempt([&] {
        problem.kind = format.read_settings(root, problem, faults);
        problem.groups = read_groups(root, problem);
        if (const auto* small_inputs = root.find("small_inputs")) {
            problem.small_inputs = read_small_inputs(*small_inputs, problem);
        }
    });
    // What is missing comes last, since a misspelt key above is the usual reason.
    faults.throw_if_any();
    if (problem.title.empty()) {
        faults.add(root.where(), "the key 'title' is missing");
    }
    // A students' copy says `examples: []` where every test is hidden.
    const auto* examples = root.find("examples");
    if (problem.groups.empty() && (examples == nullptr || !examples->is_list() || root.find("tests") != nullptr)) {
        faults.add(root.where(), "the problem has no tests; add 'tests' or 'examples'");
    }
    faults.throw_if_any();
    arrange_groups(problem);
    return problem;
}

} // namespace judge
